// What the commander shows, as opposed to what it does.

#include "common/overloaded.h"
#include "ui/war/presenter/commander.h"
#include "ui/war/words/war_names.h"
#include "war/rules/sight.h"

namespace gridfire::ui::war_view {
war::CellSet Commander::spentUnits() const
{
    return war::cellsOf(view().units) - war::unitsThatCanAttack(view()) - war::unitsThatCanMarch(view());
}

std::vector<StandingOrderMark> Commander::standingOrderMarks() const
{
    using Stress = StandingOrderMark::Stress;
    const war::CellSet ofInterest =
        pointed_ && hasStandingOrder(*pointed_) ? war::CellSet::of(*pointed_) : selection();
    std::vector<StandingOrderMark> marks;
    for (const war::Unit& unit : view().units) {
        const auto order = match_.standingOrders().find(unit.id);
        if (order == match_.standingOrders().end())
            continue;
        const auto route = control::standingRoute(match_.standingOrders(), view(), unit);
        const Stress others = ofInterest.empty() ? Stress::Plain : Stress::Faint;
        marks.push_back({{unit.cell, route.value_or(war::Route())},
                         order->second.to,
                         order->second.kind,
                         ofInterest.contains(unit.cell) ? Stress::Strong : others});
    }
    return marks;
}

Marks Commander::marks() const
{
    Marks marks{.selected = selection(),
                .spent = spentUnits(),
                .armed = war::unitsThatCanAttack(view()),
                .standingOrders = standingOrderMarks()};
    for (const Cell unit : marks.selected)
        marks.targets |= war::targetsOf(view(), unit);
    if (const std::optional<Cell> unit = selected(); unit && pending_ == Pending::Nothing) {
        marks.reachable = war::reachableCells(view(), *unit);
    } else if (picked_) {
        marks.picked = picked_;
        marks.sites = war::freeBuildCells(view());
    } else if (pending_ == Pending::Volley) {
        marks.volley = volleyAtWill();
    } else if (marks.selected.empty() && std::ranges::any_of(war::kUnitTypes, [this](war::UnitType type) {
                   return !war::whyNotBuild(view(), type);
               })) {
        marks.muster = muster();
    }

    if (const std::optional<Intent> intent = pointedIntent()) {
        std::visit(Overloaded{
                       [&](const RouteMark& route) { marks.route = route; },
                       [&](const Strikes& strikes) { marks.attack = strikes[blockTurns_ % strikes.size()]; },
                       [&](const Dispatch& sent) { marks.places = sent.places; },
                       [&](const Barrage& barrage) { marks.volley = barrage.volley; },
                       [&](PlantRallyFlag) { marks.places = {*pointed_}; },
                       [](const auto& /*other*/) {},
                   },
                   *intent);
        if (const war::Sighting* enemy = view().enemyAt(*pointed_);
            enemy != nullptr && !marks.attack && marks.volley.empty())
            marks.threatened = war::threatenedBy(view(), *enemy);
    }
    if (const std::optional<Cell> unit = selected(); unit && war::isGun(view().unitAt(*unit)->type))
        marks.fieldOfFire = war::fieldOfFireFrom(view(), view().unitAt(*unit)->type,
                                                 marks.route ? marks.route->route.path.back() : *unit);
    return marks;
}

QString Commander::hint() const
{
    const auto intent = pointedIntent();
    if (!intent)
        return {};
    if (picked_ && std::holds_alternative<ChooseMuster>(*intent))
        return tr("Build here: %1.").arg(unitName(*picked_));
    if (hasStandingOrder(*pointed_) && pending_ == Pending::Nothing)
        return tr("It has a standing order. Right-click or Delete cancels it.");
    const auto* strikes = std::get_if<Strikes>(&*intent);
    if (strikes == nullptr)
        return describeIntent(view(), *intent, *pointed_, 0);
    const QString damage = describeIntent(view(), *intent, *pointed_, blockTurns_ % strikes->size());
    const bool othersYetToMove = view().rules.phases && unitsWaiting() != unitsHoldingFire();
    return othersYetToMove ? tr("Attacking ends all movement.") + ' ' + damage : damage;
}

} // namespace gridfire::ui::war_view
