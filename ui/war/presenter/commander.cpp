#include "ui/war/presenter/commander.h"

#include "common/overloaded.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

Commander::Commander(control::WarSeatView& match, QObject* parent) : QObject(parent), match_(match) {}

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
    return pointed_
               ? std::optional(intentAt(view(), match_.standingOrders(), selection(), pending_, *pointed_))
               : std::nullopt;
}

void Commander::pointAt(std::optional<Cell> cell)
{
    if (std::exchange(pointed_, cell) != cell)
        blockTurns_ = 0;
}

void Commander::activate(Cell cell)
{
    pointAt(cell);
    const bool onUnit =
        view().unitAt(cell) != nullptr && pending_ != Pending::Advance && pending_ != Pending::RallyFlag;
    pressed_ = selection().contains(cell) ? selection() : war::CellSet::of(cell);
    if (!onUnit)
        pressed_ = {};
    if (picked_ && !onUnit)
        return place(*picked_, cell);
    std::visit(
        Overloaded{
            [&](SelectUnit) { selectAndSay({cell}); },
            [&](DeselectUnit) { deselect(); },
            [&](ChooseMuster) {
                muster_ = cell;
                emit said(tr("The next unit will be built at %1.").arg(board::cellName(cell)));
                emit changed();
            },
            [&](PlantRallyFlag) { plantRallyFlag(cell); },
            [&](const Dispatch& sent) { sendSelection(sent.goal); },
            [&](const Barrage&) { fire(selection(), {cell}); },
            [&](const RouteMark& mark) {
                send(mark, view().isEnemyBase(cell) ? cell : mark.route.path.back());
            },
            [&](const Strikes& strikes) { strike(strikes[blockTurns_ % strikes.size()].attack); },
            [&](war::Refusal reason) { emit refused(refusalText(reason, view().chart.known.at(cell))); },
        },
        *pointedIntent());
}

void Commander::beginDrag()
{
    if (!pressed_.empty())
        selectWithin(pressed_);
}

void Commander::drop(Cell cell)
{
    const war::CellSet dragged = std::exchange(pressed_, {});
    if (!dragged.empty() && dragged == selection() && view().unitAt(cell) == nullptr)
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
    if (hasStandingOrder(cell)) {
        for (const Cell unit : selection().contains(cell) ? selection() : war::CellSet::of(cell))
            match_.cancelStandingOrder(view().unitAt(unit)->id);
        emit said(tr("The standing order is cancelled."));
        return true;
    }
    if (match_.rallyFlag() != cell)
        return false;
    plantRallyFlag(cell);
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
    select({});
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
    pending_ = Pending::Nothing;
    give(upgrade);
}

void Commander::endTurn()
{
    deselect();
    pressed_ = {};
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
        select({});
}

// The first attack ends the Move phase, so the standing orders of all but the shooters go first.
bool Commander::finishMoving(const war::CellSet& shooters)
{
    return !view().rules.phases || view().phase == war::Phase::Attack || marchAllBut(shooters);
}

// The next gun is then offered, one that can hit the same target if there is one, so that each attack is a
// single click.
void Commander::strike(const war::Attack& attack)
{
    if (!finishMoving({attack.from}))
        return;
    give(attack);
    const war::CellSet armed = war::unitsThatCanAttack(view());
    for (const Cell cell : armed) {
        if (war::targetsOf(view(), cell).contains(attack.target))
            return select({cell});
    }
    select(armed.empty() || !view().rules.phases ? war::CellSet() : war::CellSet::of(armed.front()));
}

bool Commander::marchAllBut(const war::CellSet& standingFast)
{
    picked_.reset();
    pending_ = Pending::Nothing;
    if (match_.marchOn(standingFast))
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
