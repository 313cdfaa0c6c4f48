#pragma once

#include "battleship/game.h"
#include "battleship/habits.h"
#include "battleship/notes.h"
#include "storage/record/commitment.h"

#include <optional>
#include <vector>

namespace gridfire::storage {

/// What a record holds of a game of Battleship, from the first ship placed to the last shot.
struct BattleshipBody {
    battleship::Rules rules;
    Seat starter = Seat::First;
    PerSeat<battleship::Draft> fleets; ///< One entry for each slot of the rules.
    bool battleBegun = false; ///< Needs both fleets whole. Until it is set, ships may still be moved.
    std::vector<battleship::Move> moves;
    PerSeat<battleship::Notes> notes; ///< Each seat's pencil marks on its enemy's waters.
    PerSeat<bool> ready;              ///< Until the battle begins, who has confirmed their fleet.

    Salt salt{};
    int aiRevision = 0;
    battleship::Habits habits; ///< What the computer had learned when this game began.
    QString briefingDigest;    ///< Of the computer's Briefing, if that was sealed before the person placed.
    bool tossed = false;       ///< A coin chose the starter.
    bool seedGiven = false;    ///< The player chose the seed.

    friend bool operator==(const BattleshipBody&, const BattleshipBody&) = default;
};

/// The game after the body's moves, which must be legal; nothing until the battle has begun.
std::optional<battleship::Game> replay(const BattleshipBody& body);

/// The body of a battle under way or over, with a zero salt and nothing learned.
BattleshipBody bodyOf(const battleship::Game& game);

} // namespace gridfire::storage
