#pragma once

#include "net/failure.h"

#include <QUuid>

#include <optional>

class QSslSocket;

namespace gridfire::net {

/// Why this computer cannot encrypt a link, if it cannot. Asking loads OpenSSL.
std::optional<Failure> tlsFailure();

/// Allows only TLS 1.2 with a pre-shared key. Under 1.3, Qt's client would also accept a server that has any
/// certificate and no key.
void secure(QSslSocket& socket);

/// The names that the keys go by in a handshake.
inline constexpr QByteArrayView kCodeIdentity = "invitation";
QByteArray seatIdentity(const QUuid& game);

/// Slow on purpose: some tens of milliseconds.
QByteArray keyFromCode(const QString& code);

/// With SHA-256.
QByteArray hmac(const QByteArray& key, const QByteArray& text);

/// kSecretBytes from the system's random source.
QByteArray newSecret();

} // namespace gridfire::net
