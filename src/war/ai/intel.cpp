#include "war/ai/intel.h"

namespace gridfire::war {
namespace {

constexpr int kHopelessPercent = 35; // Of the enemy's means.
constexpr int kHopelessGap = 200;    // In resources. Early on, a small loss makes a large ratio.
constexpr int kOverrunGap = 120;     // In resources, beyond its own army and savings.
constexpr int kVillageRounds = 2;    // How far ahead a village's income is counted.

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

Ledger ledgerOf(const Observation& view)
{
    const Rules& rules = view.rules;
    const auto earnings = [&](Seat seat) {
        // What a scenario gives the enemy is hidden, so it is taken to be the same.
        const int stake = view.scenario ? view.scenario->stake : rules.startingResources;
        return stake + (view.round - 1) * (view.scenario ? view.scenario->income : rules.income) +
               view.tally.groundIncome[seat];
    };
    Ledger ledger{.army = costOf(view.units, rules),
                  .own = earnings(view.seat),
                  .enemy = earnings(opponentOf(view.seat))};
    for (const UnitType type : kUnitTypes) {
        ledger.own -= view.tally.lost[type] * rules.units[type].cost;
        ledger.enemy -= view.tally.destroyed[type] * rules.units[type].cost;
    }
    return ledger;
}

bool isHopeless(const Observation& view)
{
    const Seat enemy = opponentOf(view.seat);
    // However poor it is, a side that has half destroyed the enemy's base may yet finish it.
    if (view.outcome || view.scenario || 2 * view.baseHp[enemy] <= view.rules.baseHp)
        return false;
    const auto prospects = [&view](Seat seat) {
        return view.villages[seat].size() * view.rules.villageIncome * kVillageRounds;
    };
    const Ledger ledger = ledgerOf(view);
    const int ours = ledger.own + prospects(view.seat);
    const int theirs = ledger.enemy + prospects(enemy);
    // Villages can pay a side more than its army has room for, so there riches alone decide nothing. The
    // enemy must also hold most of them, and have a far stronger army in plain sight.
    const bool overrun = view.villages[enemy].size() > 2 * view.villages[view.seat].size() &&
                         costOf(view.enemies, view.rules) > ledger.army + view.resources + kOverrunGap;
    return ours * 100 < theirs * kHopelessPercent && theirs - ours >= kHopelessGap &&
           (view.layout().villages.empty() || overrun);
}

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
