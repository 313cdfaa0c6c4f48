#include "storage/disk/files.h"

#include "record/codec.h"
#include "record/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

#include <filesystem>

namespace gridfire::storage {
namespace {

std::optional<WriteError> creationError(const QString& path, std::error_code code)
{
    if (!code)
        return std::nullopt;
    const bool full = code == std::errc::no_space_on_device;
    return WriteError{full ? WriteCause::CannotWrite : WriteCause::CannotCreate, path,
                      QString::fromLocal8Bit(code.message().c_str())};
}

std::optional<WriteError> moveByCopying(const QString& from, const QString& to)
{
    QFile source(from);
    const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    if (source.error() != QFile::NoError)
        return WriteError{WriteCause::CannotWrite, to, source.errorString()};
    const bool shared = source.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    if (auto error = writeAtomically(to, bytes, shared ? Readers::Anyone : Readers::Owner))
        return error;
    if (!source.remove())
        return WriteError{WriteCause::CannotCreate, from, source.errorString()};
    return std::nullopt;
}

} // namespace

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QString numberedPath(const QString& stem, int number)
{
    return stem + (number > 1 ? '-' + QString::number(number) : QString()) + kRecordSuffix;
}

QString freeNumberedPath(const QString& stem)
{
    int number = 1;
    while (QFileInfo::exists(numberedPath(stem, number)))
        ++number;
    return numberedPath(stem, number);
}

QStringList numberedFiles(const QString& stem)
{
    static const QRegularExpression number("^(-[1-9][0-9]*)?$");
    const QFileInfo place(stem);
    QFileInfoList files =
        place.dir().entryInfoList({place.fileName() + '*' + kRecordSuffix}, QDir::Files, QDir::NoSort);
    files.removeIf([&](const QFileInfo& file) {
        return !number.match(file.completeBaseName().mid(place.fileName().size())).hasMatch();
    });
    const Recency recency;
    std::ranges::sort(files, std::greater{},
                      [&](const QFileInfo& file) { return recency(file.lastModified()); });
    QStringList paths;
    for (const QFileInfo& file : std::as_const(files))
        paths << place.path() + '/' + file.fileName();
    return paths;
}

Result<QByteArray, ReadError> readBytes(const QString& path)
{
    constexpr qint64 kChunkBytes = 64 * 1024;
    QFile file(path);
    if (lostInDecoding(path) && !file.exists())
        return ReadError{ReadCause::NameNotUtf8};
    if (!file.open(QIODevice::ReadOnly))
        return ReadError{ReadCause::Unreadable, 0, file.errorString()};
    // In chunks, since a pipe has no size to check first and may never end.
    QByteArray bytes;
    while (bytes.size() <= kMaxRecordBytes) {
        const QByteArray chunk = file.read(kChunkBytes);
        if (chunk.isEmpty())
            break;
        bytes += chunk;
    }
    if (file.error() != QFile::NoError)
        return ReadError{ReadCause::Unreadable, 0, file.errorString()};
    return bytes;
}

Result<Record, ReadError> readRecord(const QString& path)
{
    const auto bytes = readBytes(path);
    return bytes ? decode(*bytes) : bytes.error();
}

std::optional<WriteError> writeRecord(const QString& path, const Record& record)
{
    return writeResumable(path, withoutLink(record));
}

std::optional<WriteError> writeResumable(const QString& path, const Record& record)
{
    const QByteArray bytes = encode(record);
    if (bytes.size() > kMaxRecordBytes || record.moveCount() > kMaxMoves)
        return WriteError{WriteCause::TooLarge, path};
    return writeAtomically(path, bytes,
                           record.network && record.network->link ? Readers::Owner : Readers::Anyone);
}

std::optional<WriteError> writeAtomically(const QString& path, const QByteArray& bytes, Readers readers)
{
    std::optional<WriteError> error;
    retryWhileHeld([&] {
        QSaveFile file(path);
        error.reset();
        if (!file.open(QIODevice::WriteOnly) ||
            (readers == Readers::Owner && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)))
            error = WriteError{WriteCause::CannotCreate, path, file.errorString()};
        // On a full disk, commit() alone can report success and put an empty file in place of the good one.
        else if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
            error = WriteError{WriteCause::CannotWrite, path, file.errorString()};
        return file.error() != QFile::RenameError;
    });
    return error;
}

void removeHalfWrittenCopies(const QString& path)
{
    // QSaveFile adds six random letters. "backup" has six too, but no word has a capital after a small
    // letter.
    static const QRegularExpression randomLetters("^(?=.*[a-z][A-Z])[a-zA-Z]{6}$");
    const QFileInfo file(path);
    for (const QFileInfo& copy : file.dir().entryInfoList({file.fileName() + ".??????"}, QDir::Files)) {
        if (!randomLetters.match(copy.suffix()).hasMatch())
            continue;
        const auto record = readRecord(copy.filePath());
        if (!record &&
            (record.error().cause == ReadCause::Empty || record.error().cause == ReadCause::Truncated))
            QFile::remove(copy.filePath());
    }
}

std::optional<WriteError> makeFolder(const QString& path)
{
    std::error_code code;
    std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), code);
    return creationError(path, code);
}

std::optional<WriteError> moveFile(const QString& from, const QString& to)
{
    // QFile::rename() refuses to replace a file, and removing that first would take two steps.
    std::error_code code;
    retryWhileHeld([&] {
        std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                                code);
        return !code || code == std::errc::cross_device_link || code == std::errc::no_such_file_or_directory;
    });
    return code == std::errc::cross_device_link ? moveByCopying(from, to) : creationError(to, code);
}

void retryWhileHeld(const std::function<bool()>& attempt, int tries)
{
    for (std::chrono::milliseconds pause(10); !attempt() && --tries > 0; pause *= 2)
        QThread::msleep(pause.count());
}

} // namespace gridfire::storage
