// The commander's orders for many units at once.

#include "ui/board/cell_names.h"
#include "ui/war/presenter/commander.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

void Commander::await(Pending pending, const QString& prompt)
{
    picked_.reset();
    pending_ = pending;
    emit said(prompt);
    emit changed();
}

void Commander::askForAdvance()
{
    if (pending_ == Pending::Advance)
        return deselect();
    if (selection().empty())
        select(war::cellsOf(view().units));
    if (selection().empty())
        emit refused(tr("You have no units yet."));
    else
        await(Pending::Advance, tr("Choose a cell for %n unit(s) to advance to, fighting on the way.",
                                   nullptr, selection().size()));
}

void Commander::advanceTo(Cell cell)
{
    if (pending_ != Pending::Advance)
        askForAdvance();
    if (pending_ == Pending::Advance)
        activate(cell);
}

void Commander::sendSelection(war::StandingOrder goal)
{
    const war::CellSet units = selection();
    const std::size_t reports = match_.reports().size();
    deselect();
    match_.sendTogether(units, goal);
    if (match_.reports().size() == reports)
        emit said(tr("The order stands, and will be carried out when it can."));
}

void Commander::askForRallyFlag()
{
    const bool askedAlready = pending_ == Pending::RallyFlag;
    deselect();
    if (!askedAlready)
        await(Pending::RallyFlag,
              match_.rallyFlag() ? tr("Choose a new cell for the rally flag, or its own to take it down.")
                                 : tr("Choose a cell for new units to advance to."));
}

void Commander::plantRallyFlag(Cell cell)
{
    deselect();
    const bool planted = match_.rallyFlag() != cell;
    match_.setRallyFlag(planted ? std::optional(cell) : std::nullopt);
    emit said(planted ? tr("New units will advance to %1.").arg(board::cellName(cell))
                      : tr("The rally flag is taken down."));
}

war::Volley Commander::volleyAtWill() const
{
    return war::planVolley(view(), war::cellsOf(view().units), view().layout().cells());
}

// The standing orders go first, so that what is shown is what will be fired.
void Commander::fireAtWill()
{
    if (pending_ == Pending::Volley)
        return fire(war::cellsOf(view().units), view().layout().cells());
    deselect();
    if (match_.canMarchOn() && !marchOn())
        return;
    if (const war::Volley volley = volleyAtWill(); volley.empty())
        emit refused(tr("No unit has an attack worth making."));
    else
        await(Pending::Volley, describeVolley(volley) + ' ' + tr("Press again to fire."));
}

void Commander::fire(const war::CellSet& shooters, const war::CellSet& targets)
{
    deselect();
    if (!finishMoving(shooters & war::unitsThatCanAttack(view())))
        return;
    const war::Volley volley = war::planVolley(view(), shooters, targets);
    for (const war::AttackPreview& preview : volley)
        give(preview.attack);
    if (match_.personToMove())
        emit said(describeVolley(volley));
}

} // namespace gridfire::ui::war_view
