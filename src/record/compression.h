#pragma once

#include <QByteArray>

#include <optional>

namespace gridfire::storage {

/// Undoes qCompress(), but never takes more than `limit` bytes, whereas qUncompress() grows for as long as
/// the data asks. The size in the first four bytes is passed over. Nothing if the rest is damaged or too
/// large.
std::optional<QByteArray> uncompressed(const QByteArray& packed, qsizetype limit);

} // namespace gridfire::storage
