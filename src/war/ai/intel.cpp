#include "war/ai/intel.h"

#include "war/ai/best_cell.h"

#include <algorithm>

namespace gridfire::war {
namespace {

constexpr int kFaintestBelief = 20;
constexpr int kLeastNerve = 80;
constexpr int kMostNerve = 1000;

Map guessMap(const KnownGround& chart)
{
    Map map = chart.known;
    for (const Cell cell : map.layout.symmetric ? chart.unexplored() : CellSet())
        map.set(cell, chart.known.at(map.layout.mirrored(cell)));
    return map;
}

/// Puts a remembered enemy on the nearest cell where it could be hiding, unless it is forgotten.
void recall(const Ghost& ghost, const Observation& view, const Weights& weights, CellSet& hideouts,
            std::vector<Foe>& foes)
{
    Foe foe{ghost.seen, weights.ghostPercent};
    for (int round = ghost.round + 1; round < view.round && foe.beliefPercent >= kFaintestBelief; ++round)
        foe.beliefPercent = foe.beliefPercent * weights.ghostPercent / 100;
    if (hideouts.empty())
        return;
    foe.unit.cell = bestCell(hideouts, [&](Cell cell) {
        return std::pair(-manhattanDistance(cell, ghost.seen.cell),
                         -manhattanDistance(cell, view.enemyBase()));
    });
    const int strayed = manhattanDistance(foe.unit.cell, ghost.seen.cell);
    if (strayed > 0)
        foe.beliefPercent = foe.beliefPercent * weights.strayPercent / 100;
    // An enemy that cannot have got to any hideout was destroyed unseen.
    const int couldWalk = (view.round - ghost.round + 1) * view.rules.units[ghost.seen.type].move;
    if (foe.beliefPercent >= kFaintestBelief && strayed <= couldWalk) {
        hideouts.erase(foe.unit.cell);
        foes.push_back(foe);
    }
}

int costOf(const Observation& view, const PerUnitType<int>& counts)
{
    int cost = 0;
    for (const UnitType type : kUnitTypes)
        cost += counts[type] * view.rules.units[type].cost;
    return cost;
}

/// Both sides earn much alike, so their losses tell how the armies compare, seen or not.
int nerveOf(const Observation& view, const Weights& weights)
{
    int army = view.rules.units.artillery.cost;
    for (const Unit& unit : view.units)
        army += view.rules.units[unit.type].cost;
    const int lead = costOf(view, view.tally.destroyed) - costOf(view, view.tally.lost);
    // Ground is worth pressing for only where it pays. Otherwise a trickle of attacks just feeds the enemy's
    // guns.
    const int waited = view.extras.centre ? std::clamp(view.round - weights.patientRounds, 0, kMostNerve) : 0;
    const int boldness = weights.boldnessPercent * std::clamp(lead, -army, army) / army;
    const int surplus = std::clamp(army + view.resources - weights.fullStrength, 0, kMostNerve);
    return std::clamp(100 + boldness + surplus * weights.surplusPercent + waited * weights.impatiencePercent,
                      kLeastNerve, kMostNerve);
}

} // namespace

Intel gatherIntel(const Observation& view, const Weights& weights)
{
    Intel intel{guessMap(view.chart), {}, nerveOf(view, weights)};
    for (const Sighting& enemy : view.enemies)
        intel.foes.push_back({enemy, 100, true});
    CellSet hideouts = intel.map.passable() - view.watched - view.occupied();
    for (const auto* memories : {&view.ghosts, &view.strays}) {
        for (const Ghost& ghost : *memories)
            recall(ghost, view, weights, hideouts, intel.foes);
    }
    std::stable_sort(intel.foes.begin(), intel.foes.end(),
                     [](const Foe& a, const Foe& b) { return a.unit.type > b.unit.type; });
    return intel;
}

PerCell<int> stepsTo(CellSet goals, const Map& map)
{
    PerCell<int> steps(kNoWay);
    CellSet reached;
    CellSet ring = goals & map.passable();
    for (int count = 0; !ring.empty(); ++count) {
        for (const Cell cell : ring)
            steps[cell] = count;
        reached |= ring;
        ring = (ring.grown() & map.passable()) - reached;
    }
    return steps;
}

} // namespace gridfire::war
