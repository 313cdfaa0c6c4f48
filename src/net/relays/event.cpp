#include "net/relays/event.h"

#include "net/limits.h"
#include "net/tls.h"
#include "record/sealing.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <memory>
#include <secp256k1_schnorrsig.h>

namespace gridfire::net {
namespace {

using storage::bytesOf;
using storage::hexText;

constexpr int kApplicationData = 30078;
constexpr qsizetype kSignatureBytes = 64;
constexpr qsizetype kLongestRelayFrame = 4096;
constexpr qsizetype kLongestReason = 200;

struct Signer {
    explicit Signer(const QByteArray& key)
    {
        // A digest fails to be a key once in 2^128 times.
        if (secp256k1_keypair_create(context.get(), &pair, bytesOf(key)) != 1)
            qFatal("not a signing key");
        secp256k1_xonly_pubkey shown;
        if (secp256k1_keypair_xonly_pub(context.get(), &shown, nullptr, &pair) == 1)
            secp256k1_xonly_pubkey_serialize(context.get(), bytesOf(author), &shown);
    }

    std::unique_ptr<secp256k1_context, void (*)(secp256k1_context*)> context{
        secp256k1_context_create(SECP256K1_CONTEXT_NONE), secp256k1_context_destroy};
    secp256k1_keypair pair{};
    QByteArray author{kSecretBytes, '\0'};
};

QByteArray hexBytes(const QJsonValue& value)
{
    return QByteArray::fromHex(value.toString().toLatin1());
}

QString frameText(const QJsonArray& frame)
{
    return QString::fromUtf8(QJsonDocument(frame).toJson(QJsonDocument::Compact));
}

QJsonArray tagsOf(const Event& event)
{
    return {QJsonValue(QJsonArray{"d", event.tag})};
}

QString reasonIn(const QJsonValue& value)
{
    return storage::oneLine(value.toString().left(kLongestReason));
}

} // namespace

QByteArray Event::id() const
{
    const QString text = frameText({0, hexText(author), createdAt, kApplicationData, tagsOf(*this), content});
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

bool Event::isSigned() const
{
    secp256k1_xonly_pubkey key;
    return author.size() == kSecretBytes && signature.size() == kSignatureBytes &&
           secp256k1_xonly_pubkey_parse(secp256k1_context_static, &key, bytesOf(author)) == 1 &&
           secp256k1_schnorrsig_verify(secp256k1_context_static, bytesOf(signature), bytesOf(id()),
                                       kSecretBytes, &key) == 1;
}

QByteArray authorOf(const QByteArray& signingKey)
{
    return Signer(signingKey).author;
}

Event signEvent(const QByteArray& signingKey, qint64 createdAt, const QString& tag, const QString& content)
{
    const Signer signer(signingKey);
    Event event{signer.author, createdAt, tag, content, QByteArray(kSignatureBytes, '\0')};
    secp256k1_schnorrsig_sign32(signer.context.get(), bytesOf(event.signature), bytesOf(event.id()),
                                &signer.pair, bytesOf(newSecret()));
    return event;
}

QString publishFrame(const Event& event)
{
    return frameText({"EVENT", QJsonObject{{"id", hexText(event.id())},
                                           {"pubkey", hexText(event.author)},
                                           {"created_at", event.createdAt},
                                           {"kind", kApplicationData},
                                           {"tags", tagsOf(event)},
                                           {"content", event.content},
                                           {"sig", hexText(event.signature)}}});
}

QString subscribeFrame(const QString& subscription, const Interest& interest)
{
    QJsonArray frame{"REQ", subscription};
    for (const auto& [key, values] : {std::pair{"authors", interest.authors}, {"#d", interest.tags}}) {
        if (!values.isEmpty())
            frame << QJsonObject{{"kinds", QJsonArray{kApplicationData}},
                                 {key, QJsonArray::fromStringList(values)}};
    }
    return frameText(frame);
}

RelayFrame readRelayFrame(const QString& text)
{
    if (text.size() > kLongestRelayFrame)
        return {};
    const QJsonDocument frame = QJsonDocument::fromJson(text.toUtf8());
    const QString type = frame[0].toString();
    if (type == "EVENT") {
        const QJsonValue event = frame[2];
        return Event{hexBytes(event["pubkey"]), event["created_at"].toInteger(),
                     event["tags"][0][1].toString(), event["content"].toString(), hexBytes(event["sig"])};
    }
    if (type == "OK")
        return Verdict{hexBytes(frame[1]), frame[2].toBool(), reasonIn(frame[3])};
    if (type == "EOSE")
        return Listed{frame[1].toString()};
    if (type == "CLOSED")
        return Listed{frame[1].toString(), reasonIn(frame[2])};
    return {};
}

} // namespace gridfire::net
