#include "ui/war/presenter/intent.h"

#include "common/overloaded.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"
#include "war/play/standing_orders.h"
#include "war/rules/orders.h"

namespace gridfire::ui::war_view {
namespace {

/// The attacks that the unit could make after marching to `stand`.
Strikes strikesFrom(war::Observation view, Cell from, Cell stand, Cell target)
{
    std::optional<RouteMark> approach;
    if (stand != from) {
        const war::Path path = war::pathTo(view, from, stand);
        approach = {from, {path, static_cast<int>(path.size()), war::March{from, stand}}};
        war::Unit& unit = *war::findAt(view.units, from);
        unit.cell = stand;
        unit.stepsTaken += approach->route.stepsThisTurn;
        if (war::kUnitTable[unit.type].crushesGround && view.chart.known.crushable().contains(stand))
            view.chart.known.set(stand, war::Terrain::Plains);
    }
    Strikes strikes;
    for (const war::AttackPreview& forecast : war::previewAttacks(view, stand, target))
        strikes.push_back({approach, forecast});
    return strikes;
}

/// From the chosen side first, and then by the length of the march. A gun that can fire stays where it is.
Strikes strikesAt(const war::Observation& view, Cell from, Cell target, Cell side)
{
    const war::UnitType type = view.unitAt(from)->type;
    CellSet stands = CellSet::of(from);
    if (!war::isGun(type) || war::whyNotTarget(view, from, target))
        stands |= war::firingPositions(view, type, {target}) & war::reachableCells(view, from);
    Strikes strikes;
    for (const Cell stand : stands)
        std::ranges::move(strikesFrom(view, from, stand, target), std::back_inserter(strikes));
    std::ranges::stable_sort(strikes, {}, [&](const Strike& strike) {
        return std::pair(side == Cell() ? 0 : manhattanDistance(strike.forecast.attack.from, target + side),
                         strike.approach ? strike.approach->route.stepsThisTurn : 0);
    });
    return strikes;
}

Intent attackOrApproach(const war::Observation& view, Cell from, Cell target, Cell side)
{
    if (Strikes strikes = strikesAt(view, from, target, side); !strikes.empty())
        return strikes;
    const war::Refusal refusal = war::whyNotTarget(view, from, target).value();
    if (refusal == war::Refusal::TooClose || refusal == war::Refusal::GunHasMoved)
        return refusal;
    const Cell goal = war::firingPositionInReach(view, from, target).value_or(target);
    auto route = war::planRoute(view, from, goal);
    if (!route || !route->march)
        return refusal;
    // Only the base is worth a standing order: a unit will not be there next turn.
    if (view.isEnemyBase(goal))
        return SingleMove{{from, *route}, goal};
    route->path.resize(route->stepsThisTurn);
    return SingleMove{{from, *route}, route->path.back()};
}

// A unit with no steps left can still be given a standing order, but not once the shooting has begun.
Intent marchTo(const war::Observation& view, Cell from, Cell to)
{
    if (const auto route = war::planRoute(view, from, to); route && !view.unitAt(from)->dugIn &&
                                                           view.phase != war::Phase::Attack &&
                                                           !view.unitAt(from)->hasAttacked)
        return SingleMove{{from, *route}, route->path.back()};
    if (view.chart.known.impassable().contains(to))
        return war::Refusal::Impassable;
    return war::whyIllegal(view, war::March{from, to}).value_or(war::Refusal::OutOfReach);
}

Intent moveGroup(const war::Observation& view, const war::StandingOrders& orders, const CellSet& units,
                 war::StandingOrder goal)
{
    if (view.chart.known.impassable().contains(goal.to))
        return war::Refusal::Impassable;
    GroupMove sent{goal};
    for (const auto& [unit, order] : war::formUp(view, orders, units, goal))
        sent.places.insert(order.to);
    return sent;
}

/// What the unit gains or gives up by a march that ends this turn.
QString consequenceOf(const war::Observation& view, const RouteMark& mark)
{
    const war::UnitType type = view.unitAt(mark.from)->type;
    const Cell end = mark.route.path.back();
    if (view.rules.movesOrFires(type))
        return War::tr("It cannot fire after moving.");
    if (war::takesVillages(type) && (view.layout().villages - view.villages[view.seat]).contains(end))
        return War::tr("It takes the village when the turn ends.");
    return {};
}

QString describeRoute(const war::Observation& view, const RouteMark& mark, Cell cell)
{
    const war::Route& route = mark.route;
    const auto steps = static_cast<int>(route.path.size());
    if (view.holdsEnemy(cell))
        return War::tr("It cannot be hit from here: move closer.");
    if (steps > route.stepsThisTurn)
        return War::tr("Standing order: %n step(s), %1 now.", nullptr, steps).arg(route.stepsThisTurn);
    return (War::tr("Move here: %n step(s).", nullptr, steps) + ' ' + consequenceOf(view, mark)).trimmed();
}

QString describeStrike(const Strikes& strikes)
{
    const Strike& strike = strikes.front();
    QStringList sentences{describePreview(strike.forecast)};
    if (strike.approach)
        sentences.prepend(War::tr("Attack from %1.").arg(board::cellName(strike.forecast.attack.from)));
    if (strikes.size() > 1)
        sentences << (strike.forecast.attack.block ? War::tr("R or right-click: another block.")
                                                   : War::tr("R or right-click: another side."));
    return sentences.join(' ');
}

} // namespace

Intent intentAt(const war::Observation& view, const war::StandingOrders& orders, const CellSet& selected,
                Pending pending, Cell cell, Cell side)
{
    if (pending == Pending::RallyFlag)
        return view.chart.known.impassable().contains(cell) ? Intent(war::Refusal::Impassable)
                                                            : PlantRallyFlag{};
    if (pending == Pending::Advance && !selected.empty())
        return moveGroup(view, orders, selected, {cell, war::OrderKind::Advance});
    if (view.unitAt(cell) != nullptr)
        return selected == CellSet::of(cell) ? Intent(DeselectUnit{}) : Intent(SelectUnit{});
    if (selected.size() > 1) {
        if (!view.holdsEnemy(cell))
            return moveGroup(view, orders, selected, {cell, war::OrderKind::March});
        if (war::Volley volley = war::planVolley(view, selected, {cell}); !volley.empty())
            return volley;
        return moveGroup(view, orders, selected, {cell, war::OrderKind::Advance});
    }
    if (!selected.empty())
        return view.holdsEnemy(cell) ? attackOrApproach(view, selected.front(), cell, side)
                                     : marchTo(view, selected.front(), cell);
    if (view.phase == war::Phase::Build && war::freeBuildCells(view).contains(cell))
        return ChooseBuildCell{};
    return war::Refusal::NoUnit;
}

QString describeIntent(const war::Observation& view, const Intent& intent, Cell cell)
{
    return std::visit(Overloaded{
                          [](ChooseBuildCell) { return War::tr("Choose this cell for the next unit."); },
                          [](PlantRallyFlag) { return War::tr("New units will advance to here."); },
                          [](const GroupMove& sent) {
                              return sent.goal.kind == war::OrderKind::Advance
                                         ? War::tr("Advance to here, fighting on the way.")
                                         : War::tr("March here together.");
                          },
                          [](const war::Volley& volley) { return describeVolley(volley); },
                          [&](const SingleMove& move) { return describeRoute(view, move.way, cell); },
                          [](const Strikes& strikes) { return describeStrike(strikes); },
                          [&](war::Refusal why) {
                              return why == war::Refusal::NoUnit
                                         ? QString()
                                         : refusalText(why, view.chart.known.at(cell));
                          },
                          [](const auto& /*selection*/) { return QString(); },
                      },
                      intent);
}

} // namespace gridfire::ui::war_view
