#include "net/nearby/resume_tag.h"

#include "net/tls.h"

#include <QMessageAuthenticationCode>

namespace gridfire::net::nearby {
namespace {

constexpr int kSaltDigits = 32;

QByteArray tagWith(const QByteArray& salt, const QByteArray& seatKey, quint16 port)
{
    const QByteArray message = "gridfire resume " + salt + ' ' + QByteArray::number(port);
    return salt + QMessageAuthenticationCode::hash(message, seatKey, QCryptographicHash::Sha256).toHex();
}

} // namespace

QByteArray newResumeTag(const QByteArray& seatKey, quint16 port)
{
    return tagWith(newSecret().toHex().left(kSaltDigits), seatKey, port);
}

bool isResumeTag(const QByteArray& tag, const QByteArray& seatKey, quint16 port)
{
    return tag == tagWith(tag.left(kSaltDigits), seatKey, port);
}

} // namespace gridfire::net::nearby
