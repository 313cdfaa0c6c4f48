#pragma once

#include "record/json_field.h"

// Keeps a record from being read in an editor. The key is stored beside what it locks, so that no game can be
// lost with it; a changed program can therefore still see.
namespace gridfire::storage {

/// Before any other use of libsodium.
void startSodium();
/// For a C library.
unsigned char* bytesOf(QByteArray& array);
const unsigned char* bytesOf(const QByteArray& array);

/// The whole record is in `sealed`, beside the few keys that say which game it is.
QJsonObject seal(const QJsonObject& record);

/// The record that was sealed, or `record` itself if it is plain. Throws ReadError.
QJsonObject unseal(const QJsonObject& record);

} // namespace gridfire::storage
