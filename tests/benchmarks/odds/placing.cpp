#include "battleship/ai/shooter.h"
#include "openings.h"
#include "trials.h"

#include <algorithm>
#include <array>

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

void tryOpening(const Rules& rules, const std::vector<std::array<Fleet, 2>>& pairs, Opening opening,
                bool thrifty)
{
    Mean gain;
    for (int game = 0; const auto& [uniform, hidden] : pairs) {
        const Shooter person = personOpening(opening, thrifty, rules.board, ++game);
        gain.add(shotsToSink(rules, hidden, person) - shotsToSink(rules, uniform, person));
    }
    gain.print("gain against " + std::string(kOpeningNames[opening]) + (thrifty ? "" : ", every cell"));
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
    std::vector<std::array<Fleet, 2>> pairs;
    for (int game = 1; game <= games; ++game) {
        const Shooter captain = shooterOf(Level::Captain, game, cache);
        const Fleet fleet = fleetOf(Level::Admiral, rules, game);
        pairs.push_back({fleetOf(Level::Cadet, rules, game), fleet});
        uniform.add(shotsToSink(rules, pairs.back().front(), captain));
        hidden.add(shotsToSink(rules, fleet, captain));
        byUses.add(shotsToSink(rules, fleet, weightedCaptain(uses)));
        byExcess.add(shotsToSink(rules, fleet, weightedCaptain(excess)));
    }
    uniform.print("captain on uniform fleets");
    hidden.print("captain on the admiral's fleets");
    byUses.print("... weighted by where they lay");
    byExcess.print("... by that over where uniform fleets lie");
    for (const Opening opening : kOpeningNames.values())
        tryOpening(rules, pairs, opening, true);
    for (const Opening opening : {Opening::CentreFirst, Opening::RimFirst})
        tryOpening(rules, pairs, opening, false);
}

} // namespace gridfire::battleship
