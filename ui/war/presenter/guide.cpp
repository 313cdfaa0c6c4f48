#include "ui/war/presenter/guide.h"

#include "ui/board/cell_names.h"
#include "war/rules/orders.h"

#include <QCoreApplication>

namespace gridfire::ui::war_view {
namespace {

struct WarGuide {
    Q_DECLARE_TR_FUNCTIONS(WarGuide)
};

} // namespace

QString guideFor(const war::Observation& view, const Marks& marks)
{
    if (view.toMove != view.seat)
        return {};
    const QString base = board::cellName(view.enemyBase());
    const war::CellSet armed = war::unitsThatCanAttack(view);
    const bool anyFresh = std::ranges::any_of(
        view.units, [](const war::Unit& unit) { return unit.stepsTaken == 0 && !unit.hasAttacked; });
    if (marks.picked)
        return WarGuide::tr("Now click one of the gold cells at your base.");
    if (marks.targets.intersects(view.standingEnemyBase()))
        return WarGuide::tr("Click the enemy base to fire at it. It does not fire back.");
    if (!marks.targets.empty())
        return WarGuide::tr(
            "Point at the enemy to see what the shot will do, then click it. A survivor strikes back.");
    if (!marks.threatened.empty() && marks.selected.empty())
        return WarGuide::tr("The red hatching shows where that enemy can strike. One behind sandbags is dug "
                            "in, and never moves.");
    if (!marks.reachable.empty())
        return WarGuide::tr(
                   "Click a blue cell to move there. Head for the enemy base at %1: the fog lifts as you go.")
            .arg(base);
    if (!war::whyNotBuild(view, war::UnitType::Tank))
        return WarGuide::tr("You can afford a tank. Click Tank in the list above, or press 2.");
    if (!armed.empty())
        return WarGuide::tr("Your unit at %1 has a target. Click the unit, or press N.")
            .arg(board::cellName(armed.front()));
    if (anyFresh)
        return WarGuide::tr(
            "Click one of your blue units to give it an order, or press N. Each can move and then attack.");
    return WarGuide::tr(
        "When you have no more orders, press End turn. Your units can then move again, and you are paid.");
}

} // namespace gridfire::ui::war_view
