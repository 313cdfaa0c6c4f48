#pragma once

#include "battleship/record/commitment.h"
#include "battleship/rules/battle.h"

namespace gridfire::battleship {

constexpr const auto& namesOf(Level /*level*/)
{
    return kLevelNames;
}

} // namespace gridfire::battleship

namespace gridfire::storage {

extern const GameKind kBattleship;

/// What a record holds of a game of Battleship, from the first ship placed to the last shot.
struct BattleshipBody {
    battleship::Rules rules;
    Seat starter = Seat::First;
    /// One entry for each slot of the rules. Until a remote fleet has been shown, only its wrecks are here.
    PerSeat<battleship::Draft> fleets;
    bool battleBegun = false; ///< Needs each fleet at this computer whole. Until then, ships may be moved.
    std::vector<battleship::Move> moves;
    PerSeat<battleship::Notes> notes; ///< Each seat's pencil marks on its enemy's waters.
    PerSeat<bool> ready;              ///< Until the battle begins, who has confirmed their fleet.

    Salt salt{};
    int aiRevision = 0;
    battleship::Habits habits; ///< What the computer had learned when this game began.
    QString briefingDigest;    ///< Of the computer's Briefing, if that was sealed before the person placed.
    bool tossed = false;       ///< A coin chose the starter.
    bool seedGiven = false;    ///< The player chose the seed.

    /// Where a remote fleet's owner has admitted hits on ships not in `fleets`.
    PerSeat<std::vector<Cell>> hitsAfloat;
    battleship::Volley called; ///< Fired at a remote fleet, and not answered yet.

    static GameKind kind() { return kBattleship; }

    friend bool operator==(const BattleshipBody&, const BattleshipBody&) = default;
};

/// Adds a legal move to the body and to its battle, with the answers of the fleet that it is aimed at.
battleship::Event makeMove(BattleshipBody& body, battleship::Battle& battle, const battleship::Move& move);

/// The battle after the body's moves, which must be legal; nothing until it has begun.
std::optional<battleship::Battle> battleOf(const BattleshipBody& body);

} // namespace gridfire::storage
