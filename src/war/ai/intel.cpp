#include "war/ai/intel.h"

#include "war/ai/ledger.h"

#include <algorithm>

namespace gridfire::war {
namespace {

constexpr int kFaintestBelief = 20;
constexpr int kLeastNerve = 80;
constexpr int kMostNerve = 1000;
constexpr int kLastRoundNerve = 900;
constexpr std::array kLikelyUnseen{UnitType::Artillery, UnitType::Tank, UnitType::Tank};

Map guessMap(const KnownGround& chart)
{
    Map map = chart.known;
    // A march may count on a road only once it has been seen.
    for (const Cell cell : map.layout.symmetric ? chart.unexplored() : CellSet()) {
        if (const Terrain image = chart.known.at(map.layout.mirrored(cell)); !kTerrainTable[image].fast)
            map.set(cell, image);
    }
    return map;
}

/// Puts a remembered enemy on the nearest cell where it could be hiding, unless it is forgotten.
void recall(const Ghost& ghost, const Observation& view, const Weights& weights, CellSet& hideouts,
            std::vector<Foe>& foes)
{
    Foe foe{ghost.seen, weights.ghostPercent, Source::Memory};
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

/// Spends what the enemy has earned and not shown on units in the hideouts from which they would hurt most:
/// near the player's army, on the enemy's side of it, and no further out than they could have walked.
void guessUnseen(const Observation& view, const Weights& weights, CellSet hideouts, std::vector<Foe>& foes)
{
    int unspent = ledgerOf(view).enemy;
    for (const Foe& foe : foes)
        unspent -= view.rules.units[foe.unit.type].cost;
    const PerCell<int> toArmy = stepsTo(cellsOf(view.units) | CellSet::of(view.ownBase()), view.chart.known);
    const int turnsTaken = view.round - (view.seat == view.starter ? 1 : 0);
    for (const UnitType type : kLikelyUnseen) {
        const UnitStats& stats = view.rules.units[type];
        unspent -= stats.cost;
        if (unspent < 0 || hideouts.empty() || !view.rules.hasRoomBeside(foes.size()))
            return;
        const Cell lair = bestCell(hideouts, [&](Cell cell) {
            const int fromHome = manhattanDistance(cell, view.enemyBase());
            return std::pair(fromHome <= 2 + turnsTaken * stats.move,
                             -2 * std::max(toArmy[cell], stats.range + 1) - fromHome);
        });
        hideouts.erase(lair);
        foes.push_back(
            {{type, lair, stats.hp, stats.hp, stats.attack}, weights.unseenPercent, Source::Guess});
    }
}

int nerveOf(const Observation& view, const Weights& weights, const Purpose& purpose)
{
    const Ledger ledger = ledgerOf(view);
    const int army = ledger.army + view.rules.units[UnitType::Artillery].cost;
    // Ground is worth pressing for only where it pays. Otherwise a trickle of attacks just feeds the enemy's
    // guns.
    const bool groundPays = view.scenario || view.extras.centre || !view.layout().villages.empty();
    const int waited = groundPays ? std::clamp(view.round - weights.patientRounds, 0, kMostNerve) : 0;
    const int boldness = weights.boldnessPercent * std::clamp(ledger.own - ledger.enemy, -army, army) / army;
    const int surplus = std::clamp(army + view.resources - weights.fullStrength, 0, kMostNerve);
    const int urgency = purpose.spareRounds ? kLastRoundNerve / (1 + std::max(0, *purpose.spareRounds)) : 0;
    return std::clamp(100 + urgency + boldness + surplus * weights.surplusPercent +
                          waited * weights.impatiencePercent,
                      kLeastNerve, kMostNerve);
}

} // namespace

Intel gatherIntel(const Observation& view, const Weights& weights, Seed seed)
{
    Intel intel{guessMap(view.chart), {}, purposeOf(view)};
    intel.nervePercent = nerveOf(view, weights, intel.purpose);
    for (const Sighting& enemy : view.enemies)
        intel.foes.push_back({enemy});
    CellSet hideouts = intel.map.passable() - view.watched - view.occupied();
    for (const auto* memories : {&view.ghosts, &view.strays}) {
        for (const Ghost& ghost : *memories)
            recall(ghost, view, weights, hideouts, intel.foes);
    }
    if (weights.unseenPercent > 0 && !view.standingEnemyBase().empty())
        guessUnseen(view, weights, hideouts, intel.foes);
    // By round and cell, so that it overlooks the same enemies however often it is asked in a turn.
    for (Foe& foe : intel.foes) {
        Random luck(seed, "war heed", view.round * kLargestMap.area() + kLargestMap.indexOf(foe.unit.cell));
        foe.heeded = luck.below(100) < weights.heedPercent;
    }
    std::stable_sort(intel.foes.begin(), intel.foes.end(),
                     [](const Foe& a, const Foe& b) { return firesBefore(a.unit.type, b.unit.type); });
    return intel;
}

} // namespace gridfire::war
