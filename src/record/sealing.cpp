#include "record/sealing.h"

#include <QJsonDocument>

#include <sodium.h>

namespace gridfire::storage {

/// Each key locks one message, so the nonce need not vary.
constexpr std::array<unsigned char, crypto_secretbox_NONCEBYTES> kNonce{};
constexpr qsizetype kTagBytes = crypto_secretbox_MACBYTES;

unsigned char* bytesOf(QByteArray& array)
{
    return reinterpret_cast<unsigned char*>(array.data());
}

const unsigned char* bytesOf(const QByteArray& array)
{
    return reinterpret_cast<const unsigned char*>(array.data());
}

void startSodium()
{
    if (sodium_init() < 0)
        qFatal("libsodium cannot start");
}

QJsonObject seal(const QJsonObject& record)
{
    startSodium();
    QByteArray text = QJsonDocument(record).toJson(QJsonDocument::Compact);
    QByteArray key(crypto_secretbox_KEYBYTES, '\0');
    QByteArray box(text.size() + kTagBytes, '\0');
    crypto_secretbox_keygen(bytesOf(key));
    crypto_secretbox_easy(bytesOf(box), bytesOf(text), text.size(), kNonce.data(), bytesOf(key));

    QJsonObject sealed{
        {"sealed", QJsonObject{{"key", hexText(key)}, {"box", QString::fromLatin1(box.toBase64())}}}};
    for (const QString name : {"format", "version", "game", "id", "started", "last_move", "seats"})
        sealed[name] = record[name];
    return sealed;
}

QJsonObject unseal(const QJsonObject& record)
{
    const Field sealed = Field(record)["sealed"];
    if (!sealed.present())
        return record;
    startSodium();
    QByteArray key = sealed["key"].hex(crypto_secretbox_KEYBYTES);
    QByteArray box = QByteArray::fromBase64(QByteArray::fromStdString(sealed["box"].text()));
    QByteArray text(std::max<qsizetype>(0, box.size() - kTagBytes), '\0');
    if (crypto_secretbox_open_easy(bytesOf(text), bytesOf(box), box.size(), kNonce.data(), bytesOf(key)) != 0)
        sealed.fail(ReadCause::BadField, "it was changed or damaged after it was saved");
    return parseDocument(text);
}

} // namespace gridfire::storage
