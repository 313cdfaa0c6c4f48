#include "net/letters/letter_keys.h"

#include "net/offer.h"
#include "net/relays/event.h"
#include "net/tls.h"
#include "record/sealing.h"

#include <sodium.h>

namespace gridfire::net {
namespace {

using storage::bytesOf;

// A sealed letter is a nonce, a mark, a newcomer's public keys, and the box.
constexpr qsizetype kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype kMarkBytes = 4;
constexpr qsizetype kBoxOverhead = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr qsizetype kRelayTagBytes = 16;

struct ExchangePair {
    explicit ExchangePair(const QByteArray& seed)
    {
        crypto_kx_seed_keypair(bytesOf(shown), bytesOf(hidden), bytesOf(hmac(seed, "exchange")));
    }

    QByteArray shown{crypto_kx_PUBLICKEYBYTES, '\0'};
    QByteArray hidden{crypto_kx_SECRETKEYBYTES, '\0'};
};

} // namespace

LetterKeys::LetterKeys(QByteArray secret, QByteArray seed, Seat own)
    : secret_(std::move(secret)), seed_(std::move(seed)), own_(own)
{
    storage::startSodium();
}

PublicKeys LetterKeys::publicKeys() const
{
    return {ExchangePair(seed_).shown, authorOf(signingKey())};
}

QByteArray LetterKeys::signingKey() const
{
    return hmac(seed_, "signing");
}

QString LetterKeys::relayTag() const
{
    return storage::hexText(hmac(secret_, "relay").left(kRelayTagBytes));
}

QByteArray LetterKeys::markOf(Sender sender, const QByteArray& nonce) const
{
    return hmac(secret_, static_cast<char>(sender) + nonce).left(kMarkBytes);
}

QByteArray LetterKeys::keyOf(Sender sender, const PublicKeys& other) const
{
    const ExchangePair pair(seed_);
    QByteArray incoming(crypto_kx_SESSIONKEYBYTES, '\0');
    QByteArray outgoing(crypto_kx_SESSIONKEYBYTES, '\0');
    const auto agree = own_ == kHostSeat ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (other.bytes().size() != PublicKeys::kBytes ||
        agree(bytesOf(incoming), bytesOf(outgoing), bytesOf(pair.shown), bytesOf(pair.hidden),
              bytesOf(other.exchange)) != 0)
        return {};
    return (sender == Sender::Host) == (own_ == kHostSeat) ? outgoing : incoming;
}

QByteArray LetterKeys::seal(Sender sender, const PublicKeys& other, const QByteArray& plain) const
{
    const QByteArray key = keyOf(sender, other);
    if (key.isEmpty())
        return {};
    const QByteArray nonce = newSecret().left(kNonceBytes);
    const QByteArray head =
        nonce + markOf(sender, nonce) + (sender == Sender::Newcomer ? publicKeys().bytes() : QByteArray());
    const QByteArray bound = secret_ + head;
    QByteArray box(plain.size() + kBoxOverhead, '\0');
    crypto_aead_xchacha20poly1305_ietf_encrypt(bytesOf(box), nullptr, bytesOf(plain), plain.size(),
                                               bytesOf(bound), bound.size(), nullptr, bytesOf(nonce),
                                               bytesOf(key));
    return head + box;
}

std::optional<Sender> LetterKeys::senderOf(const QByteArray& letter) const
{
    for (const Sender sender : {Sender::Host, Sender::Guest, Sender::Newcomer}) {
        if (letter.mid(kNonceBytes, kMarkBytes) == markOf(sender, letter.left(kNonceBytes)))
            return sender;
    }
    return std::nullopt;
}

PublicKeys LetterKeys::keysOfNewcomer(const QByteArray& letter)
{
    return PublicKeys::from(letter.mid(kNonceBytes + kMarkBytes, PublicKeys::kBytes));
}

std::optional<QByteArray> LetterKeys::open(Sender sender, const PublicKeys& other,
                                           const QByteArray& letter) const
{
    const qsizetype head = kNonceBytes + kMarkBytes + (sender == Sender::Newcomer ? PublicKeys::kBytes : 0);
    const QByteArray key = keyOf(sender, other);
    const QByteArray bound = secret_ + letter.left(head);
    const QByteArray box = letter.mid(head);
    if (key.isEmpty() || box.size() < kBoxOverhead)
        return std::nullopt;
    QByteArray plain(box.size() - kBoxOverhead, '\0');
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(bytesOf(plain), nullptr, nullptr, bytesOf(box), box.size(),
                                                   bytesOf(bound), bound.size(), bytesOf(letter),
                                                   bytesOf(key)) != 0)
        return std::nullopt;
    return plain;
}

} // namespace gridfire::net
