#pragma once

#include "battleship/rules/fleet.h"
#include "battleship/rules/habits.h"
#include "record/record.h"

namespace gridfire::storage {

/// 128 secret bits. Without them, a player could find the fleet by hashing one layout after another.
using Salt = std::array<std::uint8_t, 16>;

/// From the system's random source, never from the game's seed.
Salt newSalt();
QString toHex(const Salt& salt);

/// Proof that a secret never changed: show `digest` at the start, and the rest when the game is over.
struct Commitment {
    QString text;    ///< The secret, then the salt.
    QString digest;  ///< The SHA-256 of the text, in lower-case hexadecimal.
    QString command; ///< A shell line that prints the digest.
};

Commitment commitTo(const battleship::Fleet& fleet, const Salt& salt);

/// For a network game. It also covers the game, the seat and the rules, so that it is good for no other.
Commitment commitTo(const battleship::Fleet& fleet, const Salt& salt, const QUuid& game, Seat seat,
                    const battleship::Rules& rules);

/// All that the computer is given to choose its shots by, but for the answers to them.
struct Briefing {
    battleship::Level level = battleship::Level::Cadet;
    int revision = 0;
    Seed seed{};
    battleship::Habits habits;
};

Commitment commitTo(const Briefing& briefing, const Salt& salt);

/// The digests that a window had on show while the game was being played.
struct ShownDigests {
    QString fleet;
    int movesBefore = 0; ///< How many moves had been made by the time it showed them.
    QString briefing;    ///< Empty unless the computer began it in this window, with no ship yet placed.

    friend bool operator==(const ShownDigests&, const ShownDigests&) = default;
};

enum class SealFinding {
    Unsealed,   ///< Nothing can be claimed.
    Consistent, ///< The record agrees with itself, as one that was edited with care would too.
    Verified,   ///< It gives the digest that the window showed.
    Broken,
};

struct Seal {
    SealFinding finding = SealFinding::Unsealed;
    Commitment commitment; ///< Worked out from the record; empty if unsealed.
};

/// The computer's two seals: on where its ships lie, and on what it was told.
struct Seals {
    Seal fleet;
    Seal briefing;
};

/// That seat must be the computer's in a game of Battleship.
Briefing briefingOf(const Record& record, Seat computer);
Seals checkSeals(const Record& record, Seat computer, const std::optional<ShownDigests>& shown = {});

} // namespace gridfire::storage
