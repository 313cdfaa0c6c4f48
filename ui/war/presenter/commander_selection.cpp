// Which units the commander's next order is for.

#include "ui/board/cell_names.h"
#include "ui/war/presenter/commander.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

war::CellSet Commander::selection() const
{
    war::CellSet cells;
    for (const war::Unit& unit : view().units) {
        if (selected_.contains(unit.id))
            cells.insert(unit.cell);
    }
    return cells;
}

std::optional<Cell> Commander::selected() const
{
    const war::CellSet cells = selection();
    return cells.size() == 1 ? std::optional(cells.front()) : std::nullopt;
}

void Commander::select(const war::CellSet& cells)
{
    selected_.clear();
    for (const Cell cell : cells)
        selected_.insert(view().unitAt(cell)->id);
    if (cells.size() == 1)
        lastSelected_ = rankOf(cells.front());
    picked_.reset();
    pending_ = Pending::Nothing;
    blockTurns_ = 0;
    emit changed();
}

void Commander::selectAndSay(const war::CellSet& cells)
{
    if (cells.empty())
        return deselect();
    select(cells);
    const Cell cell = cells.front();
    //: %1 is "Your tank" or the like, and %2 a cell.
    const QString sentence = spentUnits().contains(cell) ? tr("%1 at %2 can do no more this turn.")
                                                         : tr("%1 at %2 awaits your order.");
    emit said(
        cells.size() > 1
            ? tr("%n unit(s) selected: choose where they go, or what they attack.", nullptr, cells.size())
            : sentence.arg(unitName(view().unitAt(cell)->type, Army::Own), board::cellName(cell)));
}

void Commander::selectWithin(war::CellSet cells)
{
    selectAndSay(cells & war::cellsOf(view().units));
}

void Commander::selectType(Cell cell)
{
    std::set<war::UnitType> types;
    for (const Cell model : view().unitAt(cell) != nullptr ? war::CellSet::of(cell) : selection())
        types.insert(view().unitAt(model)->type);
    war::CellSet alike;
    for (const war::Unit& unit : view().units) {
        if (types.contains(unit.type))
            alike.insert(unit.cell);
    }
    if (alike.empty())
        emit refused(refusalText(war::Refusal::NoUnit));
    else
        selectAndSay(alike);
}

void Commander::toggle(Cell cell)
{
    const war::CellSet one = war::CellSet::of(cell);
    if (view().unitAt(cell) == nullptr)
        emit refused(refusalText(war::Refusal::NoUnit));
    else
        selectAndSay(selection().contains(cell) ? selection() - one : selection() | one);
}

void Commander::deselect()
{
    const bool hadChoice = !selected_.empty() || picked_ || pending_ != Pending::Nothing;
    select({});
    if (hadChoice)
        emit choiceDropped();
}

war::CellSet Commander::unitsHoldingFire() const
{
    return war::unitsThatCanAttack(view()) - control::advancingUnits(match_.standingOrders(), view());
}

war::CellSet Commander::unitsWaiting() const
{
    war::CellSet waiting = unitsHoldingFire();
    for (const Cell cell : war::unitsThatCanMarch(view())) {
        if (view().unitAt(cell)->stepsTaken == 0 && !hasStandingOrder(cell))
            waiting.insert(cell);
    }
    return waiting;
}

Commander::Rank Commander::rankOf(Cell unit) const
{
    return {view().rules.phases && !war::targetsOf(view(), unit).empty(), view().unitAt(unit)->id};
}

std::optional<Cell> Commander::selectNext()
{
    std::map<Rank, Cell> queue;
    for (const Cell cell : unitsWaiting())
        queue[rankOf(cell)] = cell;
    if (queue.empty()) {
        emit said(tr("No unit is waiting for orders."));
        return std::nullopt;
    }
    const auto next = queue.upper_bound(lastSelected_);
    selectAndSay({(next != queue.end() ? next : queue.begin())->second});
    return selected();
}

Cell Commander::nextTarget(Cell after) const
{
    war::CellSet targets = selected() ? war::targetsOf(view(), *selected()) : war::CellSet();
    if (targets.empty())
        targets = war::cellsOf(view().enemies) | view().standingEnemyBase();
    if (targets.empty())
        return after;
    bool passed = false;
    for (const Cell cell : targets) {
        if (std::exchange(passed, cell == after))
            return cell;
    }
    return targets.front();
}

} // namespace gridfire::ui::war_view
