#include "net/tls.h"

#include "net/limits.h"

#include <QMessageAuthenticationCode>
#include <QNetworkProxy>
#include <QPasswordDigestor>
#include <QRandomGenerator>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslSocket>

namespace gridfire::net {

constexpr QLatin1String kSuite("ECDHE-PSK-CHACHA20-POLY1305");
constexpr int kStretchRounds = 20'000;

std::optional<Failure> tlsFailure()
{
    if (QSslSocket::activeBackend() != "openssl" || !QSslSocket::supportsSsl())
        return Failure{Cause::NoTls};
    if (QSslCipher(kSuite).isNull())
        return Failure{Cause::CipherDisabled, kSuite};
    return std::nullopt;
}

void secure(QSslSocket& socket)
{
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_2);
    configuration.setCiphers({QSslCipher(kSuite)});
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone); // The key proves both sides.
    configuration.setCaCertificates({});
    configuration.setSslOption(QSsl::SslOptionDisableSessionTickets, true);
    socket.setSslConfiguration(configuration);
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.setReadBufferSize(4 * kMaxLineBytes);
}

QByteArray seatIdentity(const QUuid& game)
{
    return "seat " + game.toByteArray(QUuid::WithoutBraces);
}

QByteArray keyFromCode(const QString& code)
{
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, code.toLatin1(),
                                              "gridfire invitation", kStretchRounds, kSecretBytes);
}

QByteArray hmac(const QByteArray& key, const QByteArray& text)
{
    return QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Sha256);
}

QByteArray newSecret()
{
    QByteArray secret(kSecretBytes, 0);
    for (char& byte : secret)
        byte = static_cast<char>(QRandomGenerator::system()->generate());
    return secret;
}

} // namespace gridfire::net
