#include "war/maps/library.h"

#include "storage/disk/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gridfire::storage {

QStringList builtInMapNames()
{
    return QDir(":/maps").entryList(QDir::Files, QDir::Name).replaceInStrings(kRecordSuffix, QString());
}

MapFile builtInMap(const QString& name)
{
    return *readMapFile(":/maps/" + name + kRecordSuffix);
}

Result<MapFile, ReadError> findMap(const QString& given, Check check)
{
    if (holdsMapCode(given))
        return readMapCode(given, check);
    const QString name = given.simplified().toLower().replace(' ', '-');
    return builtInMapNames().contains(name) && !QFileInfo(given).isFile() ? builtInMap(name)
                                                                          : readMapFile(given, check);
}

QStringList mapFilesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({'*' + kRecordSuffix}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

Result<QString, WriteError> keepMap(const QString& dataFolder, const MapFile& map)
{
    const QString folder = mapsFolder(dataFolder);
    for (const QString& path : mapFilesIn(folder)) {
        if (const auto kept = readMapFile(path, Check::Draft); kept && writeMap(*kept) == writeMap(map))
            return path;
    }
    if (auto error = makeFolder(folder))
        return *error;
    QString path = freeNumberedPath(folder + '/' + fileStemOf(map));
    if (auto error = writeAtomically(path, encodeMap(map)))
        return *error;
    return path;
}

QString fileStemOf(const MapFile& map)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    const QString stem = textIn(map.notes.title, "en").toLower().split(between, Qt::SkipEmptyParts).join('-');
    return stem.isEmpty() ? "map" : stem;
}

QString draftPathFor(const QString& dataFolder, const QString& original)
{
    const QUuid name = original.isEmpty() ? QUuid::createUuid() : QUuid::createUuidV5(QUuid(), original);
    return draftsFolder(dataFolder) + '/' + name.toString(QUuid::Id128) + kRecordSuffix;
}

// The original is named in a comment on the first line.
std::optional<WriteError> writeDraft(const QString& path, const Draft& draft)
{
    if (auto error = makeFolder(QFileInfo(path).path()))
        return error;
    return writeAtomically(path, "//" + draft.original.toUtf8().toPercentEncoding("/") + '\n' +
                                     encodeMap(draft.map));
}

std::optional<Draft> readDraft(const QString& path)
{
    const auto bytes = readBytes(path);
    const auto map = bytes ? decodeMap(*bytes, Check::Draft) : bytes.error();
    if (!map || !bytes->startsWith("//"))
        return std::nullopt;
    return Draft{*map, QUrl::fromPercentEncoding(bytes->left(bytes->indexOf('\n')).mid(2))};
}

} // namespace gridfire::storage
