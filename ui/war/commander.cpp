#include "ui/war/commander.h"

#include "common/overloaded.h"
#include "ui/board/names/cell_names.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

Commander::Commander(control::WarMatch& match, QObject* parent) : QObject(parent), match_(match) {}

std::optional<Cell> Commander::selected() const
{
    for (const war::Unit& unit : view().units) {
        if (unit.id == selected_)
            return unit.cell;
    }
    return std::nullopt;
}

std::optional<Cell> Commander::muster() const
{
    const war::CellSet free = war::freeBuildCells(view());
    if (muster_ && free.contains(*muster_))
        return muster_;
    for (const Cell cell : war::buildOrderOf(view().seat)) {
        if (free.contains(cell))
            return cell;
    }
    return std::nullopt;
}

std::optional<Intent> Commander::pointedIntent() const
{
    return pointed_ ? std::optional(intentAt(view(), selected(), *pointed_)) : std::nullopt;
}

void Commander::pointAt(std::optional<Cell> cell)
{
    if (std::exchange(pointed_, cell) != cell)
        blockTurns_ = 0;
}

void Commander::select(std::optional<Cell> cell)
{
    selected_ = cell ? std::optional(view().unitAt(*cell)->id) : std::nullopt;
    lastSelected_ = cell ? rankOf(*cell) : lastSelected_;
    blockTurns_ = 0;
    emit changed();
}

void Commander::deselect()
{
    select(std::nullopt);
}

void Commander::activate(Cell cell)
{
    pointAt(cell);
    std::visit(Overloaded{
                   [&](SelectUnit) {
                       select(cell);
                       //: %1 is "Your tank" or the like, and %2 a cell.
                       emit said(
                           tr("%1 at %2 awaits your order.")
                               .arg(unitName(view().unitAt(cell)->type, Army::Own), board::cellName(cell)));
                   },
                   [&](DeselectUnit) { deselect(); },
                   [&](ChooseMuster) {
                       muster_ = cell;
                       emit said(tr("The next unit will be built at %1.").arg(board::cellName(cell)));
                       emit changed();
                   },
                   [&](const RouteMark& mark) {
                       send(mark, cell == view().enemyBase() ? cell : mark.route.path.back());
                   },
                   [&](const Strikes& strikes) { strike(strikes[blockTurns_ % strikes.size()].attack); },
                   [&](war::Refusal reason) { emit refused(refusalText(reason)); },
               },
               intentAt(view(), selected(), cell));
}

void Commander::activateSecondary(Cell cell)
{
    pointAt(cell);
    if (std::holds_alternative<Strikes>(*pointedIntent()))
        turnBlock();
    else if (!cancelStandingOrder(cell))
        deselect();
}

bool Commander::cancelStandingOrder(Cell cell)
{
    if (!hasStandingOrder(cell))
        return false;
    match_.cancelStandingOrder(view().unitAt(cell)->id);
    emit said(tr("The standing order is cancelled."));
    return true;
}

bool Commander::hasStandingOrder(Cell cell) const
{
    const war::Unit* unit = view().unitAt(cell);
    return unit != nullptr && match_.standingOrders().contains(unit->id);
}

void Commander::turnBlock()
{
    const auto intent = pointedIntent();
    if (const Strikes* strikes = intent ? std::get_if<Strikes>(&*intent) : nullptr) {
        emit said(describePreview((*strikes)[++blockTurns_ % strikes->size()]));
        emit changed();
    }
}

war::CellSet Commander::unitsWaiting() const
{
    war::CellSet waiting = war::unitsThatCanAttack(view());
    for (const Cell cell : war::unitsThatCanMarch(view())) {
        if (view().unitAt(cell)->stepsTaken == 0 && !hasStandingOrder(cell))
            waiting.insert(cell);
    }
    return waiting;
}

Commander::Rank Commander::rankOf(Cell unit) const
{
    return {!war::targetsOf(view(), unit).empty(), view().unitAt(unit)->id};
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
    select((next != queue.end() ? next : queue.begin())->second);
    return selected();
}

Cell Commander::nextTarget(Cell after) const
{
    war::CellSet targets = selected() ? war::targetsOf(view(), *selected()) : war::CellSet();
    if (targets.empty())
        targets = war::cellsOf(view().enemies) | war::CellSet::of(view().enemyBase());
    bool passed = false;
    for (const Cell cell : targets) {
        if (std::exchange(passed, cell == after))
            return cell;
    }
    return targets.front();
}

void Commander::build(war::UnitType type)
{
    deselect();
    give(war::Build{type, muster().value_or(view().ownBase())});
}

void Commander::endTurn()
{
    deselect();
    lastSelected_ = {};
    muster_.reset();
    give(war::EndTurn{});
}

void Commander::give(const war::Move& order)
{
    if (const std::optional<war::Refusal> refusal = match_.give(order))
        emit refused(refusalText(*refusal));
}

// A unit that is stopped short by a surprise stays selected, since it needs a new order.
void Commander::send(const RouteMark& mark, Cell to)
{
    if (const std::optional<war::Refusal> refusal = match_.send(mark.from, to))
        emit refused(refusalText(*refusal));
    else if (!mark.route.march)
        emit said(tr("The unit cannot go now, and will set out when it can."));
    const Cell reached = selected().value_or(mark.from);
    const bool stoppedShort = mark.route.march && reached != mark.route.march->to;
    if (!stoppedShort || hasStandingOrder(reached) || war::reachableCells(view(), reached).empty())
        deselect();
}

// The first attack ends the Move phase, so standing orders go first. Then the next gun is offered, one that
// can hit the same target if there is one, so that each attack is a single click.
void Commander::strike(const war::Attack& attack)
{
    if (view().phase != war::Phase::Attack) {
        match_.cancelStandingOrder(view().unitAt(attack.from)->id);
        if (!marchOn())
            return;
    }
    give(attack);
    const war::CellSet armed = war::unitsThatCanAttack(view());
    for (const Cell cell : armed) {
        if (war::targetsOf(view(), cell).contains(attack.target))
            return select(cell);
    }
    select(armed.empty() ? std::nullopt : std::optional(armed.front()));
}

bool Commander::marchOn()
{
    if (match_.marchOn())
        return true;
    emit said(tr("An enemy is in sight, so the march has stopped. It is still your turn."));
    return false;
}

void Commander::undo()
{
    if (!match_.canUndo()) {
        emit refused(
            tr("Only this turn's orders can be undone, and none that could have revealed something."));
        return;
    }
    deselect();
    match_.undo();
    emit said(tr("The order is taken back."));
}

} // namespace gridfire::ui::war_view
