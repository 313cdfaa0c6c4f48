#include "ui/war/presenter/commander.h"

#include "common/overloaded.h"
#include "ui/board/names/cell_names.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

Commander::Commander(control::WarSeatView& match, QObject* parent) : QObject(parent), match_(match) {}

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
    for (const Cell cell : view().layout().buildOrder(view().seat)) {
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
    picked_.reset();
    blockTurns_ = 0;
    emit changed();
}

void Commander::selectAndSay(Cell cell)
{
    select(cell);
    //: %1 is "Your tank" or the like, and %2 a cell.
    const QString sentence = spentUnits().contains(cell) ? tr("%1 at %2 can do no more this turn.")
                                                         : tr("%1 at %2 awaits your order.");
    emit said(sentence.arg(unitName(view().unitAt(cell)->type, Army::Own), board::cellName(cell)));
}

void Commander::deselect()
{
    const bool hadChoice = selected_ || picked_;
    select(std::nullopt);
    if (hadChoice)
        emit choiceDropped();
}

void Commander::activate(Cell cell)
{
    pointAt(cell);
    pressed_ = view().unitAt(cell) != nullptr ? std::optional(cell) : std::nullopt;
    if (picked_ && !pressed_)
        return place(*picked_, cell);
    std::visit(Overloaded{
                   [&](SelectUnit) { selectAndSay(cell); },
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

void Commander::beginDrag()
{
    if (pressed_ && view().unitAt(*pressed_) != nullptr)
        selectAndSay(*pressed_);
}

void Commander::drop(Cell cell)
{
    const std::optional<Cell> from = std::exchange(pressed_, std::nullopt);
    if (from && from == selected() && view().unitAt(cell) == nullptr)
        activate(cell);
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
    selectAndSay((next != queue.end() ? next : queue.begin())->second);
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

void Commander::pick(war::UnitType type)
{
    if (const std::optional<war::Refusal> refusal = war::whyNotBuild(view(), type)) {
        emit refused(refusalText(*refusal));
        return;
    }
    select(std::nullopt);
    picked_ = type;
    //: %1 is "Tank" or the like.
    emit said(tr("%1: click a marked cell at your base to build it there.").arg(unitName(type)));
    emit changed();
}

// A miss keeps the type picked, for another try.
void Commander::place(war::UnitType type, Cell cell)
{
    if (!war::whyIllegal(view(), war::Build{type, cell}))
        deselect();
    give(war::Build{type, cell});
}

void Commander::upgrade(war::Upgrade upgrade)
{
    picked_.reset(); // It may be beyond the player's means afterwards.
    give(upgrade);
}

void Commander::endTurn()
{
    deselect();
    pressed_.reset();
    lastSelected_ = {};
    muster_.reset();
    give(war::EndTurn{});
}

void Commander::give(const war::Move& order)
{
    if (const std::optional<war::Refusal> refusal = match_.give(order))
        emit refused(refusalText(*refusal));
}

// A unit that is stopped short by a surprise stays selected, since it needs a new order. So does one that
// has a target, where attacking would cost the others nothing.
void Commander::send(const RouteMark& mark, Cell to)
{
    if (const std::optional<war::Refusal> refusal = match_.send(mark.from, to))
        emit refused(refusalText(*refusal));
    else if (!mark.route.march)
        emit said(tr("The unit cannot go now, and will set out when it can."));
    const Cell reached = selected().value_or(mark.from);
    const bool stoppedShort = mark.route.march && reached != mark.route.march->to;
    const bool needsOrder =
        stoppedShort && !hasStandingOrder(reached) && !war::reachableCells(view(), reached).empty();
    const bool attacksNext = !view().rules.phases && !war::targetsOf(view(), reached).empty();
    if (!needsOrder && !attacksNext)
        select(std::nullopt);
}

// The first attack ends the Move phase, so standing orders go first. Then the next gun is offered, one that
// can hit the same target if there is one, so that each attack is a single click.
void Commander::strike(const war::Attack& attack)
{
    if (view().rules.phases && view().phase != war::Phase::Attack) {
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
    select(armed.empty() || !view().rules.phases ? std::nullopt : std::optional(armed.front()));
}

bool Commander::marchOn()
{
    picked_.reset();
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
