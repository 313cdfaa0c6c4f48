#include "storage/record/battleship_body.h"

namespace gridfire::storage {

std::optional<battleship::Game> replay(const BattleshipBody& body)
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

BattleshipBody bodyOf(const battleship::Game& game)
{
    const battleship::Setup& setup = game.setup();
    return {.rules = setup.rules,
            .starter = setup.starter,
            .fleets = {battleship::toDraft(setup.fleets.first), battleship::toDraft(setup.fleets.second)},
            .battleBegun = true,
            .moves = game.moves()};
}

} // namespace gridfire::storage
