#include "storage/disk/files.h"

#include "storage/record/codec.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#include <filesystem>

namespace gridfire::storage {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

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
    if (auto error = writeAtomically(to, bytes))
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

Result<Record, ReadError> readRecord(const QString& path)
{
    constexpr qint64 kChunkBytes = 64 * 1024;
    QFile file(path);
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
    return decode(bytes);
}

std::optional<WriteError> writeRecord(const QString& path, const Record& record)
{
    const QByteArray bytes = encode(record);
    if (bytes.size() > kMaxRecordBytes || record.moveCount() > kMaxMoves)
        return WriteError{WriteCause::TooLarge, path};
    return writeAtomically(path, bytes);
}

std::optional<WriteError> writeAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return WriteError{WriteCause::CannotCreate, path, file.errorString()};
    // On a full disk, commit() alone can report success and put an empty file in place of the good one.
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return WriteError{WriteCause::CannotWrite, path, file.errorString()};
    return std::nullopt;
}

std::optional<WriteError> makeFolder(const QString& path)
{
    std::error_code code;
    std::filesystem::create_directories(nativePath(path), code);
    return creationError(path, code);
}

std::optional<WriteError> moveFile(const QString& from, const QString& to)
{
    // QFile::rename() refuses to replace a file, and removing that first would take two steps.
    std::error_code code;
    std::filesystem::rename(nativePath(from), nativePath(to), code);
    return code == std::errc::cross_device_link ? moveByCopying(from, to) : creationError(to, code);
}

} // namespace gridfire::storage
