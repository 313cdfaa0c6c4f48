#pragma once

#include "battleship/record/body.h"
#include "battleship_game.h"

namespace gridfire::storage {

/// Nothing until the battle has begun, or while a remote fleet has not been shown.
inline std::optional<battleship::Game> replay(const BattleshipBody& body)
{
    const auto first = battleship::toFleet(body.fleets.first);
    const auto second = battleship::toFleet(body.fleets.second);
    if (!body.battleBegun || !first || !second)
        return std::nullopt;
    battleship::Game game({body.rules, body.starter, {*first, *second}});
    for (const battleship::Move& move : body.moves) {
        if (!game.apply(move))
            break;
    }
    return game;
}

/// With a zero salt and nothing learned.
inline BattleshipBody bodyOf(const battleship::Game& game)
{
    const battleship::Setup& setup = game.setup();
    return {.rules = setup.rules,
            .starter = setup.starter,
            .fleets = {battleship::toDraft(setup.fleets.first), battleship::toDraft(setup.fleets.second)},
            .battleBegun = true,
            .moves = game.moves()};
}

} // namespace gridfire::storage
