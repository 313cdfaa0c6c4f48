#pragma once

#include "battleship/record/body.h"
#include "record/record.h"

namespace gridfire::storage {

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
