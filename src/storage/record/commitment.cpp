#include "storage/record/commitment.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gridfire::storage {

Salt newSalt()
{
    Salt salt;
    for (std::uint8_t& byte : salt)
        byte = static_cast<std::uint8_t>(QRandomGenerator::system()->generate());
    return salt;
}

QString toHex(const Salt& salt)
{
    return QString::fromLatin1(QByteArrayView(salt).toByteArray().toHex());
}

Commitment commitTo(const battleship::Fleet& fleet, const Salt& salt)
{
    const QString text = QString::fromStdString(toText(fleet)) + ' ' + toHex(salt);
    const QByteArray digest = QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256);
    return {text, QString::fromLatin1(digest.toHex()), QString("printf '%s' '" + text + "' | sha256sum")};
}

} // namespace gridfire::storage
