#include "battleship/ai/captain.h"
#include "games.h"
#include "trials.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

constexpr int kFleetsStudied = 1000;

/// How often each cell held a ship, in fleets other than those to be played against.
Grid<double> studyFleets(Level placer, const Rules& rules)
{
    Grid<double> uses(rules.board, 1);
    for (int game = 1; game <= kFleetsStudied; ++game) {
        for (const Ship& ship : fleetOf(placer, rules, -game)) {
            for (const Cell cell : ship.cells())
                ++uses[cell];
        }
    }
    return uses;
}

Shooter weightedCaptain(const Grid<double>& weights)
{
    return [weights](const HitMap& map) {
        const Grid<std::uint64_t> votes = captainVotes(map);
        return std::ranges::max(map.cellsMarked(Mark::Unknown), {},
                                [&](Cell cell) { return static_cast<double>(votes[cell]) * weights[cell]; });
    };
}

} // namespace

void tryPlacing(const Rules& rules, int games)
{
    const Grid<double> uses = studyFleets(Level::Admiral, rules);
    const Grid<double> usual = studyFleets(Level::Cadet, rules);
    Grid<double> excess(rules.board);
    for (const Cell cell : rules.board.cells())
        excess[cell] = uses[cell] / usual[cell];

    OddsCache cache;
    Mean uniform;
    Mean hidden;
    Mean byUses;
    Mean byExcess;
    for (int game = 1; game <= games; ++game) {
        const Shooter captain = shooterOf(Level::Captain, game, cache);
        const Fleet fleet = fleetOf(Level::Admiral, rules, game);
        uniform.add(shotsToSink(rules, fleetOf(Level::Cadet, rules, game), captain));
        hidden.add(shotsToSink(rules, fleet, captain));
        byUses.add(shotsToSink(rules, fleet, weightedCaptain(uses)));
        byExcess.add(shotsToSink(rules, fleet, weightedCaptain(excess)));
    }
    uniform.print("captain on uniform fleets");
    hidden.print("captain on the admiral's fleets");
    byUses.print("... weighted by where they lay");
    byExcess.print("... by that over where uniform fleets lie");
}

} // namespace gridfire::battleship
