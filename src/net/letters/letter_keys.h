#pragma once

#include "common/seat.h"

#include <QString>

#include <optional>

namespace gridfire::net {

inline constexpr qsizetype kInvitationSecretBytes = 16;

/// What a side shows of its keys.
struct PublicKeys {
    static constexpr qsizetype kBytes = 64;

    QByteArray exchange; ///< For crypto_kx.
    QByteArray signing;  ///< Names its events at a relay.

    static PublicKeys from(const QByteArray& bytes)
    {
        return {bytes.left(kBytes / 2), bytes.mid(kBytes / 2)};
    }
    QByteArray bytes() const { return exchange + signing; }
};

/// A guest is a newcomer until it has heard from the host, and its letters bring its public keys.
enum class Sender : char { Host = 'h', Guest = 'g', Newcomer = 'n' };

/// Seals and opens the letters of one side of one game.
class LetterKeys {
public:
    /// `secret` is the invitation's, and `seed` this side's alone.
    LetterKeys(QByteArray secret, QByteArray seed, Seat own);

    PublicKeys publicKeys() const;
    QByteArray signingKey() const;
    /// What both sides file their letters under at a relay.
    QString relayTag() const;

    /// Empty if the other side's keys are unusable.
    QByteArray seal(Sender sender, const PublicKeys& other, const QByteArray& plain) const;
    /// Nothing unless the letter belongs to this invitation. It is a hint that any holder of that can forge.
    std::optional<Sender> senderOf(const QByteArray& letter) const;
    static PublicKeys keysOfNewcomer(const QByteArray& letter);
    /// A letter of `sender` between this side and `other`, whichever of the two wrote it.
    std::optional<QByteArray> open(Sender sender, const PublicKeys& other, const QByteArray& letter) const;

private:
    QByteArray markOf(Sender sender, const QByteArray& nonce) const;
    QByteArray keyOf(Sender sender, const PublicKeys& other) const;

    QByteArray secret_;
    QByteArray seed_;
    Seat own_;
};

} // namespace gridfire::net
