#include "war/ai/intel.h"

namespace gridfire::war {
namespace {

constexpr int kRoundsPerHideout = 4;

constexpr int kHopelessPercent = 35; // Of the enemy's means.
constexpr int kHopelessGap = 200;    // In resources. Early on, a small loss makes a large ratio.
constexpr int kOverrunGap = 120;     // In resources, beyond its own army and savings.
constexpr int kVillageRounds = 2;    // How far ahead a village's income is counted.

constexpr int kFaintestBelief = 20;
constexpr int kLeastNerve = 80;
constexpr int kMostNerve = 1000;
constexpr int kLastRoundNerve = 900;
constexpr std::array kLikelyUnseen{UnitType::Artillery, UnitType::Tank, UnitType::Tank};

/// What a side can work out of both sides' means, in resources.
struct Ledger {
    int army = 0;  ///< What its own units cost.
    int own = 0;   ///< All that it has earned, less what it has lost.
    int enemy = 0; ///< The same for the enemy, as far as it has seen.
};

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

/// Merely surviving comes last, since it takes no doing of its own.
const Task* mostPressing(const std::vector<Task>& tasks)
{
    const Task* pressing = nullptr;
    for (const Task& task : tasks) {
        if (!task.met() && (pressing == nullptr || pressing->goal.kind == GoalKind::Survive))
            pressing = &task;
    }
    return pressing;
}

/// Where the goal's victims are, or were, or could be hiding.
CellSet huntingGround(const Observation& view, const Goal& goal)
{
    CellSet cells =
        cellsOf(view.enemies, [&goal](const Sighting& enemy) { return goal.concerns(enemy.type); });
    for (const Ghost& ghost : cells.empty() ? view.ghosts : std::vector<Ghost>())
        cells |= goal.concerns(ghost.seen.type) ? CellSet::of(ghost.seen.cell) : CellSet();
    // The heart of a mountain range stays unexplored for ever.
    const Cell start = view.units.empty() ? view.ownBase() : view.units.front().cell;
    const CellSet reachable = flood(start, view.chart.known.passable());
    const CellSet hideouts = reachable - view.watched;
    for (const CellSet& likely : {cells, goal.cells & hideouts, view.chart.unexplored() & reachable}) {
        if (!likely.empty())
            return likely;
    }
    // One at a time, since a wood is a hideout again as soon as it has been left.
    const int turn = view.round / kRoundsPerHideout * 7;
    return CellSet::of(hideouts.empty() ? view.enemyBase() : hideouts.list()[turn % hideouts.size()]);
}

Purpose attacking(const Observation& view)
{
    const CellSet base = view.standingEnemyBase();
    return {Purpose::Kind::Strike, base.empty() ? huntingGround(view, {}) : base};
}

/// Its base; or else the units that the enemy is after, or all of them.
Purpose guarding(const Observation& view, const Goal& threat)
{
    CellSet cells = threat.kind == GoalKind::DestroyUnits ? CellSet() : view.standingBase(view.seat);
    if (cells.empty())
        cells = cellsOf(view.units, [&threat](const Unit& unit) { return threat.concerns(unit.type); });
    return {Purpose::Kind::Guard, cells.empty() ? CellSet::of(view.ownBase()) : cells};
}

Purpose pursuing(const Observation& view, const Goal& goal)
{
    switch (goal.kind) {
    case GoalKind::DestroyBase: return attacking(view);
    case GoalKind::DestroyUnits: return {Purpose::Kind::Strike, huntingGround(view, goal)};
    case GoalKind::Survive: return guarding(view, {});
    case GoalKind::Hold: return {Purpose::Kind::Occupy, goal.cells};
    case GoalKind::Reach: break;
    }
    Purpose race{Purpose::Kind::Occupy, goal.cells};
    for (const UnitType type : kUnitTypes)
        race.runs[type] = goal.concerns(type);
    return race;
}

Purpose foiling(const Observation& view, const Goal& goal)
{
    if (goal.kind == GoalKind::Hold || goal.kind == GoalKind::Reach)
        return {Purpose::Kind::Occupy, goal.cells};
    const bool canStrikeFirst = !view.standingEnemyBase().empty();
    return goal.kind == GoalKind::Survive || canStrikeFirst ? attacking(view) : guarding(view, goal);
}

std::optional<int> spareRoundsOf(const Observation& view, const Task* own, const Task* theirs)
{
    const std::optional<int> spare = own != nullptr ? own->spareRoundsIn(view.round) : std::nullopt;
    const bool clockRuns =
        theirs != nullptr && (theirs->goal.kind == GoalKind::Survive ||
                              (theirs->goal.kind == GoalKind::Hold && theirs->left < theirs->goal.rounds));
    return clockRuns ? std::min(spare.value_or(theirs->left), theirs->left - 1) : spare;
}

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
    int unspent = ledgerOf(view).enemy - costOf(mapped(foes, &Foe::unit), view.rules);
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

Purpose purposeOf(const Observation& view)
{
    if (!view.scenario)
        return {Purpose::Kind::Strike, CellSet::of(view.enemyBase())};
    const PerSeat<std::vector<Task>>& tasks = view.scenario->tasks;
    const Task* own = mostPressing(tasks[view.seat]);
    const Task* theirs = mostPressing(tasks[opponentOf(view.seat)]);
    Purpose purpose = own != nullptr      ? pursuing(view, own->goal)
                      : theirs != nullptr ? foiling(view, theirs->goal)
                                          : attacking(view);
    purpose.spareRounds = spareRoundsOf(view, own, theirs);
    for (const Seat seat : kSeats) {
        for (const Task& task : tasks[seat]) {
            if (!task.met() && task.goal.type)
                purpose.vital[task.goal.kind == GoalKind::Reach ? seat : opponentOf(seat)][*task.goal.type] =
                    true;
        }
    }
    return purpose;
}

PerCell<std::optional<Cell>> assignVillages(const Observation& view, const Map& map)
{
    std::vector<std::tuple<int, Cell, Cell>> errands;
    CellSet wanted = view.layout().villages - view.villages[view.seat];
    for (const Cell village : wanted) {
        const PerCell<int> steps = stepsTo(CellSet::of(village), map);
        for (const Unit& unit : view.units) {
            if (takesVillages(unit.type))
                errands.emplace_back(steps[unit.cell], unit.cell, village);
        }
    }
    std::ranges::sort(errands);
    PerCell<std::optional<Cell>> villageOf;
    for (const auto& [steps, soldier, village] : errands) {
        if (!villageOf[soldier] && wanted.contains(village)) {
            villageOf[soldier] = village;
            wanted.erase(village);
        }
    }
    return villageOf;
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
    intel.foes = mapped(view.enemies, [](const Sighting& enemy) { return Foe{enemy}; });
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
