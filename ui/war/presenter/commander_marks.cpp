// What the commander shows, as opposed to what it does.

#include "ui/war/presenter/commander.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

war::CellSet Commander::spentUnits() const
{
    return war::cellsOf(view().units) - war::unitsThatCanAttack(view()) - war::unitsThatCanMarch(view());
}

Marks Commander::marks() const
{
    Marks marks;
    marks.selected = selected();
    marks.armed = war::unitsThatCanAttack(view());
    marks.spent = spentUnits();
    if (marks.selected) {
        marks.reachable = war::reachableCells(view(), *marks.selected);
        marks.targets = war::targetsOf(view(), *marks.selected);
    } else if (picked_) {
        marks.picked = picked_;
        marks.sites = war::freeBuildCells(view());
    } else if (!war::whyNotBuild(view(), war::UnitType::Soldier)) {
        marks.muster = muster();
    }

    for (const war::Unit& unit : view().units) {
        const auto order = match_.standingOrders().find(unit.id);
        if (order == match_.standingOrders().end())
            continue;
        const auto route = control::standingRoute(match_.standingOrders(), view(), unit);
        marks.standingOrders.push_back({{unit.cell, route.value_or(war::Route())}, order->second});
    }

    const auto intent = pointedIntent();
    if (!intent)
        return marks;
    if (const auto* route = std::get_if<RouteMark>(&*intent))
        marks.route = *route;
    if (const auto* strikes = std::get_if<Strikes>(&*intent))
        marks.attack = (*strikes)[blockTurns_ % strikes->size()];
    else if (const war::Sighting* enemy = view().enemyAt(*pointed_))
        marks.threatened = war::threatenedBy(view(), *enemy);
    return marks;
}

QString Commander::hint() const
{
    const auto intent = pointedIntent();
    if (!intent)
        return {};
    if (picked_ && std::holds_alternative<ChooseMuster>(*intent))
        return tr("Build here: %1.").arg(unitName(*picked_));
    if (hasStandingOrder(*pointed_))
        return tr("It has a standing order. Right-click or Delete cancels it.");
    const auto* strikes = std::get_if<Strikes>(&*intent);
    if (strikes == nullptr)
        return describeIntent(view(), *intent, *pointed_, 0);
    const QString damage = describeIntent(view(), *intent, *pointed_, blockTurns_ % strikes->size());
    const bool othersYetToMove = view().rules.phases && unitsWaiting() != war::unitsThatCanAttack(view());
    return othersYetToMove ? tr("Attacking ends all movement.") + ' ' + damage : damage;
}

} // namespace gridfire::ui::war_view
