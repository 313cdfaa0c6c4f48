#include "record/compression.h"

#include "record/sealing.h"

#include <zlib.h>

namespace gridfire::storage {

std::optional<QByteArray> uncompressed(const QByteArray& packed, qsizetype limit)
{
    const QByteArray stream = packed.mid(sizeof(quint32));
    uLongf size = limit;
    QByteArray text(limit, Qt::Uninitialized);
    if (uncompress(bytesOf(text), &size, bytesOf(stream), stream.size()) != Z_OK)
        return std::nullopt;
    return text.first(static_cast<qsizetype>(size));
}

} // namespace gridfire::storage
