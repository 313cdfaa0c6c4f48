#pragma once

#include "net/letters/letter_keys.h"
#include "net/message.h"

// What letters and their invitations hold, as docs/protocol.md lays it out.
namespace gridfire::net {

inline constexpr QLatin1String kInvitationPrefix("gridfire:invite");
inline constexpr QLatin1String kLetterPrefix("gridfire:turn");

/// One word of letters and digits, which chat programs leave alone.
QString toWord(QLatin1String prefix, const QByteArray& bytes);

/// The bytes of each word, or else CutShort, Altered or NewerVersion.
using Words = std::vector<Result<QByteArray, Failure>>;

/// Finds the words with that prefix among other text, even if they are wrapped or quoted.
Words findWords(QLatin1String prefix, const QString& text);

/// How far a side has got in the other's lines: through that many whole ones, and into the next.
struct Place {
    int lines = 0;
    int bytes = 0;

    friend auto operator<=>(const Place&, const Place&) = default;
};

struct Letter {
    Place got;            ///< What the sender has saved.
    QByteArray digest;    ///< The start of the digest of those lines.
    Place from;           ///< Where `text` starts among the sender's own lines.
    QByteArray ownDigest; ///< The start of the digest of those, through the last that ends in `text`.
    bool more = false;    ///< Not all of them fit, so the sender needs an answer.
    QByteArray greeting;  ///< A newcomer's `hello`, or empty.
    QByteArray text;      ///< Each whole line ends in a line feed.

    friend bool operator==(const Letter&, const Letter&) = default;
};

/// Compressed, to be sealed.
QByteArray packLetter(const Letter& letter);
std::optional<Letter> unpackLetter(const QByteArray& bytes);

/// Whoever has it may take the seat, but can read no letter of another guest's game.
struct LetterInvitation {
    QByteArray secret;
    PublicKeys hostKeys;
    QStringList relays;
    Introduction host;
    Offer offer;
    QByteArray opening; ///< The host's first numbered lines.

    /// As a saved link has it.
    QString code() const { return storage::hexText(secret); }
};

QString toText(const LetterInvitation& invitation);
/// The first sound one in the text. The cause is NoLetter if there is no trace of any.
Result<LetterInvitation, Failure> findLetterInvitation(const QString& text);

/// Nothing unless the line is a `hello` of this protocol.
std::optional<Introduction> readGreeting(const QByteArray& line);

} // namespace gridfire::net
