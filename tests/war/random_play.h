#pragma once

#include "legal_orders.h"
#include "war/rules/game.h"
#include "war/rules/variant.h"

#include <algorithm>

namespace gridfire::war {

inline Setup setupFor(Seed seed, RuleSet rules = RuleSet::Standard, int side = kUsualMapSide)
{
    const auto number = static_cast<std::uint64_t>(seed);
    return setupOf({rules, side, number % 3 == 0 ? Extras::none() : Extras{}}, seed, kSeats[number % 2]);
}

/// Both rule sets in turn, on every size and on a lopsided map with no symmetry.
inline Setup anySetupFor(Seed seed)
{
    constexpr std::string_view kLopsided = R"(..F....MM.......
                                              ...V...M..F..WW.
                                              .F..........F...
                                              .M...FF..V......
                                              .M..RRRRRRRBRR..
                                              ......M....W....
                                              V.F...M....WF...)";
    const auto number = static_cast<std::size_t>(seed);
    const std::size_t shape = number / 2 % (kMapSides.size() + 1);
    Setup setup = setupFor(seed, kRuleSetNames.values()[number % 2], kMapSides[shape % kMapSides.size()]);
    setup.starter = kSeats[number / 2 % 2];
    if (shape == kMapSides.size())
        setup.map = *parseMap(kLopsided, {PerSeat<Cell>{{15, 5}, {4, 5}}, false});
    return setup;
}

/// Any legal move can come up, but mostly one of the earliest phase, and a march mostly goes
/// forward, so that armies are built and meet.
inline Move randomMove(const Game& game, Seed seed)
{
    if (game.awaitsChance())
        return drawChance(seed, game.round(), game.setup().extras);
    const Observation view = game.observe(game.toMove().value());
    const std::vector<Move> orders = legalOrders(view);
    const auto rank = [&view](const Move& move) {
        const auto* march = std::get_if<March>(&move);
        const bool retreats = march != nullptr && manhattanDistance(march->to, view.enemyBase()) >=
                                                      manhattanDistance(march->from, view.enemyBase());
        return retreats ? Move(Attack{}).index() : move.index();
    };
    Random random(seed, "random play", game.moves().size());
    Move move = random.pick(orders);
    for (int draws = random.below(12); draws > 0; --draws)
        move = std::min(move, random.pick(orders),
                        [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
    return move;
}

/// A state that differs from this one in everything that `seat` has not seen this turn.
inline State withOtherSecrets(State state, Seat seat, Random& random)
{
    const Observation view = observe(state, seat);
    Side& enemy = state.sides[opponentOf(seat)];
    const CellSet unseen =
        view.chart.known.passable() - state.sides[seat].knowledge.thisTurn.watched - view.occupied();
    std::erase_if(enemy.units, [unseen](const Unit& unit) { return unseen.contains(unit.cell); });
    for (const Cell cell : unseen) {
        if (!view.chart.explored.contains(cell) && !view.layout().villages.contains(cell))
            state.map.set(cell, static_cast<Terrain>(random.below(5)));
        const UnitType type = random.pick(kUnitTypes);
        if (state.rules.has(type) && state.map.passable().contains(cell) && random.below(5) == 0)
            state.raise(opponentOf(seat), type, cell);
    }
    random.shuffle(enemy.units);
    enemy.resources = random.below(500);
    enemy.knowledge = {};
    return state;
}

} // namespace gridfire::war
