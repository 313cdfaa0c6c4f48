#include "ui/war/presenter/preview.h"

#include "common/overloaded.h"
#include "ui/war/words/war_names.h"
#include "war/rules/sight.h"

#include <QCoreApplication>

namespace gridfire::ui::war_view {
namespace {

struct WarPreview {
    Q_DECLARE_TR_FUNCTIONS(WarPreview)
};

std::vector<StandingOrderMark> standingOrderMarks(const control::WarSeatView& seat,
                                                  const Selection& selection)
{
    const war::Observation& view = seat.observation();
    const std::optional<Cell> pointed = selection.pointed();
    const war::CellSet ofInterest =
        pointed && seat.orders().hasOrderFor(*pointed) ? war::CellSet::of(*pointed) : selection.units();
    std::vector<StandingOrderMark> marks;
    for (const war::Unit& unit : view.units) {
        const auto order = seat.orders().standing().find(unit.id);
        if (order == seat.orders().standing().end())
            continue;
        const auto route = control::standingRoute(seat.orders().standing(), view, unit);
        const auto others =
            ofInterest.empty() ? StandingOrderMark::Stress::Plain : StandingOrderMark::Stress::Faint;
        marks.push_back({{unit.cell, route.value_or(war::Route())},
                         order->second.to,
                         order->second.kind,
                         ofInterest.contains(unit.cell) ? StandingOrderMark::Stress::Strong : others});
    }
    return marks;
}

/// Where such a unit would see an enemy, if the unexplored ground near it proves open.
war::CellSet sightFrom(const war::Observation& view, war::UnitType type, Cell stand)
{
    const war::Map& known = view.chart.known;
    const war::CellSet near =
        war::closeSight(stand, view.rules.units[type], known.opaque()) & view.layout().cells();
    const war::CellSet blockers = known.opaque() | (view.chart.unexplored() - near);
    const war::CellSet open = view.layout().cells() - blockers - known.cover();
    return near |
           (view.weather == war::Weather::Fog ? war::CellSet() : war::cellsInSight({stand}, open, blockers));
}

} // namespace

Marks marksFor(const control::WarSeatView& seat, const Selection& selection)
{
    const war::Observation& view = seat.observation();
    const std::optional<Cell> pointed = selection.pointed();
    Marks marks{.selected = selection.units(),
                .spent = war::spentUnits(view),
                .armed = war::unitsThatCanAttack(view),
                .standingOrders = standingOrderMarks(seat, selection)};
    for (const Cell unit : marks.selected)
        marks.targets |= war::targetsOf(view, unit);
    if (const std::optional<Cell> unit = selection.onlyUnit();
        unit && selection.pending() == Pending::Nothing) {
        marks.reachable = war::reachableCells(view, *unit);
    } else if (selection.picked()) {
        marks.picked = selection.picked();
        marks.sites = war::freeBuildCells(view);
    } else if (selection.pending() == Pending::Volley) {
        marks.volley = war::planVolley(view);
    } else if (marks.selected.empty() && std::ranges::any_of(war::kUnitTypes, [&view](war::UnitType type) {
                   return !war::whyNotBuild(view, type);
               })) {
        marks.buildCell = selection.buildCell();
    }

    if (const std::optional<Intent> intent = selection.intent()) {
        std::visit(Overloaded{
                       [&](const SingleMove& move) { marks.route = move.way; },
                       [&](const Strikes& strikes) {
                           marks.route = strikes.front().approach;
                           marks.attack = strikes.front().forecast;
                       },
                       [&](const GroupMove& sent) { marks.places = sent.places; },
                       [&](const GroupAttack& group) { marks.volley = group.volley; },
                       [&](PlantRallyFlag) { marks.places = {*pointed}; },
                       [](const auto& /*other*/) {},
                   },
                   *intent);
        if (const war::Sighting* enemy = view.enemyAt(*pointed);
            enemy != nullptr && !marks.attack && marks.volley.empty())
            marks.threatened = war::threatenedBy(view, *enemy);
    }
    if (marks.route && marks.route->route.march) {
        const Cell stand = marks.route->route.march->to;
        marks.sight = sightFrom(view, view.unitAt(marks.route->from)->type, stand) - view.watched -
                      view.chart.known.impassable();
    }
    if (const std::optional<Cell> unit = selection.onlyUnit(); unit && war::isGun(view.unitAt(*unit)->type))
        marks.fieldOfFire = war::fieldOfFireFrom(view, view.unitAt(*unit)->type,
                                                 marks.route ? marks.route->route.path.back() : *unit);
    return marks;
}

QString hintFor(const control::WarSeatView& seat, const Selection& selection)
{
    const war::Observation& view = seat.observation();
    const std::optional<Cell> pointed = selection.pointed();
    const auto intent = selection.intent();
    if (!intent)
        return {};
    if (selection.picked() && std::holds_alternative<ChooseBuildCell>(*intent))
        return WarPreview::tr("Build here: %1.").arg(unitName(*selection.picked()));
    if (seat.orders().hasOrderFor(*pointed) && selection.pending() == Pending::Nothing)
        return WarPreview::tr("It has a standing order. Right-click or Delete cancels it.");
    QString effect = describeIntent(view, *intent, *pointed);
    const auto* strikes = std::get_if<Strikes>(&*intent);
    if (strikes == nullptr || !selection.attackEndsMoves())
        return effect;
    return (strikes->front().approach ? WarPreview::tr("It holds its fire, since others have yet to move.")
                                      : WarPreview::tr("Attacking ends all movement.")) +
           ' ' + effect;
}

} // namespace gridfire::ui::war_view
