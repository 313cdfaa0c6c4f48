#include "ui/war/presenter/commander.h"

#include "common/overloaded.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"

namespace gridfire::ui::war_view {

void Commander::activate(Cell cell)
{
    if (selection_.pointed() != cell)
        selection_.pointAt(cell);
    const bool onUnit = view().unitAt(cell) != nullptr && selection_.pending() != Pending::Advance &&
                        selection_.pending() != Pending::RallyFlag;
    pressed_ = selection_.units().contains(cell) ? selection_.units() : CellSet::of(cell);
    if (!onUnit)
        pressed_ = {};
    if (const auto picked = selection_.picked(); picked && !onUnit) {
        // A miss keeps the type picked, for another try.
        if (!war::whyIllegal(view(), war::Build{*picked, cell}))
            selection_.clear();
        return give(war::Build{*picked, cell});
    }
    std::visit(
        Overloaded{
            [&](SelectUnit) { selection_.selectWithin({cell}); },
            [&](DeselectUnit) { selection_.clear(); },
            [&](ChooseBuildCell) { selection_.chooseBuildCell(cell); },
            [&](PlantRallyFlag) { plantRallyFlag(cell); },
            [&](const GroupMove& sent) { sendSelection(sent.goal); },
            [&](const war::Volley&) { fire(selection_.units(), {cell}); },
            [&](const SingleMove& move) { send(move); },
            [&](const Strikes& strikes) { strike(strikes.front()); },
            [&](war::Refusal reason) { emit refused(refusalText(reason, view().chart.known.at(cell))); },
        },
        *selection_.intent());
}

void Commander::beginDrag()
{
    if (!pressed_.empty())
        selection_.selectWithin(pressed_);
}

void Commander::drop(Cell cell)
{
    const CellSet dragged = std::exchange(pressed_, {});
    if (!dragged.empty() && dragged == selection_.units() && view().unitAt(cell) == nullptr)
        activate(cell);
}

void Commander::activateSecondary(Cell cell)
{
    if (selection_.pointed() != cell)
        selection_.pointAt(cell);
    if (std::holds_alternative<Strikes>(*selection_.intent()))
        selection_.offerNextStrike();
    else if (!cancelStandingOrder(cell))
        selection_.clear();
}

bool Commander::cancelStandingOrder(Cell cell)
{
    if (seat_.orders().hasOrderFor(cell)) {
        for (const Cell unit : selection_.units().contains(cell) ? selection_.units() : CellSet::of(cell))
            seat_.orders().cancel(view().unitAt(unit)->id);
        emit said(tr("The standing order is cancelled."));
        return true;
    }
    if (seat_.orders().rallyFlag() != cell)
        return false;
    plantRallyFlag(cell);
    return true;
}

void Commander::build(war::UnitType type)
{
    selection_.clear();
    give(war::Build{type, selection_.buildCell().value_or(view().ownBase())});
}

void Commander::upgrade(war::Upgrade upgrade)
{
    selection_.dropPickAndPending(); // The pick may be beyond the player's means afterwards.
    give(upgrade);
}

void Commander::endTurn()
{
    selection_.endTurn();
    pressed_ = {};
    give(war::EndTurn{});
}

void Commander::give(const war::Move& order)
{
    if (const std::optional<war::Refusal> refusal = seat_.give(order))
        emit refused(refusalText(*refusal));
}

// A unit that is stopped short by a surprise stays selected, since it needs a new order. So does one that
// has a target, where attacking would cost the others nothing.
void Commander::send(const SingleMove& move)
{
    const RouteMark& mark = move.way;
    if (const std::optional<war::Refusal> refusal = seat_.orders().send(mark.from, move.to))
        emit refused(refusalText(*refusal));
    else if (!mark.route.march)
        emit said(tr("The unit cannot go now, and will set out when it can."));
    const Cell reached = selection_.onlyUnit().value_or(mark.from);
    const bool stoppedShort = mark.route.march && reached != mark.route.march->to;
    const bool needsOrder =
        stoppedShort && !seat_.orders().hasOrderFor(reached) && !war::reachableCells(view(), reached).empty();
    const bool attacksNext = !view().rules.phases && !war::targetsOf(view(), reached).empty();
    selection_.offer(needsOrder || attacksNext ? CellSet{reached} : CellSet());
}

// The first attack ends the Move phase, so the standing orders of all but the shooters go first.
bool Commander::finishMoving(const CellSet& shooters)
{
    return !view().rules.phases || view().phase == war::Phase::Attack || marchAllBut(shooters);
}

// The next gun is then offered, one that can hit the same target if there is one, so that each attack is a
// single click.
void Commander::strike(const Strike& strike)
{
    const war::Attack& attack = strike.forecast.attack;
    if (strike.approach) {
        const bool holdsFire = selection_.attackEndsMoves();
        send({*strike.approach, attack.from});
        if (holdsFire || war::whyIllegal(view(), attack)) // It may have been stopped short.
            return;
    }
    if (!finishMoving({attack.from}))
        return;
    give(attack);
    const CellSet armed = war::unitsThatCanAttack(view());
    for (const Cell cell : armed) {
        if (war::targetsOf(view(), cell).contains(attack.target))
            return selection_.offer({cell});
    }
    selection_.offer(armed.empty() || !view().rules.phases ? CellSet() : CellSet::of(armed.front()));
}

bool Commander::marchAllBut(const CellSet& standingFast)
{
    selection_.dropPickAndPending();
    if (seat_.orders().marchOn(standingFast))
        return true;
    emit said(tr("An enemy is in sight, so the march has stopped. It is still your turn."));
    return false;
}

void Commander::undo()
{
    if (!seat_.canUndo()) {
        emit refused(
            tr("Only this turn's orders can be undone, and none that could have revealed something."));
        return;
    }
    selection_.clear();
    seat_.undo();
    emit said(tr("The order is taken back."));
}

void Commander::askForAdvance()
{
    if (selection_.pending() == Pending::Advance)
        return selection_.clear();
    if (selection_.units().empty())
        selection_.offer(war::cellsOf(view().units));
    if (selection_.units().empty())
        emit refused(tr("You have no units yet."));
    else
        selection_.await(Pending::Advance,
                         tr("Choose a cell for %n unit(s) to advance to, fighting on the way.", nullptr,
                            selection_.units().size()));
}

void Commander::advanceTo(Cell cell)
{
    if (selection_.pending() != Pending::Advance)
        askForAdvance();
    if (selection_.pending() == Pending::Advance)
        activate(cell);
}

void Commander::sendSelection(war::StandingOrder goal)
{
    const CellSet units = selection_.units();
    const std::size_t reports = seat_.reports().size();
    selection_.clear();
    seat_.orders().sendTogether(units, goal);
    if (seat_.reports().size() == reports)
        emit said(tr("The order stands, and will be carried out when it can."));
}

void Commander::askForRallyFlag()
{
    const bool askedAlready = selection_.pending() == Pending::RallyFlag;
    selection_.clear();
    if (!askedAlready)
        selection_.await(Pending::RallyFlag,
                         seat_.orders().rallyFlag()
                             ? tr("Choose a new cell for the rally flag, or its own to take it down.")
                             : tr("Choose a cell for new units to advance to."));
}

void Commander::plantRallyFlag(Cell cell)
{
    selection_.clear();
    const bool planted = seat_.orders().rallyFlag() != cell;
    seat_.orders().setRallyFlag(planted ? std::optional(cell) : std::nullopt);
    emit said(planted ? tr("New units will advance to %1.").arg(board::cellName(cell))
                      : tr("The rally flag is taken down."));
}

// The standing orders go first, so that what is shown is what will be fired.
void Commander::fireAtWill()
{
    if (selection_.pending() == Pending::Volley)
        return fire(war::cellsOf(view().units), view().layout().cells());
    selection_.clear();
    if (seat_.orders().canMarchOn() && !marchOn())
        return;
    if (const war::Volley volley = war::planVolley(view()); volley.empty())
        emit refused(tr("No unit has an attack worth making."));
    else
        selection_.await(Pending::Volley, describeVolley(volley) + ' ' + tr("Press again to fire."));
}

void Commander::fire(const CellSet& shooters, const CellSet& targets)
{
    selection_.clear();
    if (!finishMoving(shooters & war::unitsThatCanAttack(view())))
        return;
    const war::Volley volley = war::planVolley(view(), shooters, targets);
    seat_.orders().fire(volley);
    if (seat_.personToMove() && !volley.empty())
        emit said(describeVolley(volley));
}

} // namespace gridfire::ui::war_view
