// What the presenter does with the player's input.

#include "ui/kit/settings/settings.h"
#include "ui/war/presenter/war_presenter.h"

namespace gridfire::ui::war_view {

// A friend may think for minutes, and a stray click meanwhile must not cost the sight of their turn.
bool WarPresenter::canSkip() const
{
    return stage_ == Stage::Watching || !isRemote(match_.opponent());
}

bool WarPresenter::readyForOrder()
{
    const bool interrupted = delegated();
    const bool ready = takesOrders(stage_) && !interrupted;
    delegate_.stop();
    if ((stage_ == Stage::Waiting || stage_ == Stage::Watching) && canSkip())
        stage_ = Stage::Skipping;
    playback_.skip();
    if (interrupted)
        tell(tr("You have the command again."));
    return ready;
}

void WarPresenter::pointAt(std::optional<Cell> cell)
{
    commander_.pointAt(cell);
    marks_ = currentMarks();
    emit marksChanged();
}

void WarPresenter::selectNextUnit()
{
    if (const auto cell = readyForOrder() ? commander_.selectNext() : std::nullopt)
        emit cursorWanted(*cell);
}

void WarPresenter::seekTarget(Cell after)
{
    if (readyForOrder())
        emit cursorWanted(commander_.nextTarget(after));
}

void WarPresenter::suggest()
{
    if (!readyForOrder())
        return;
    commander_.deselect();
    if (suggestion_.empty())
        delegate_.suggest();
    else
        cancel();
}

void WarPresenter::takeOver(control::TakeOver extent)
{
    if (!readyForOrder())
        return;
    commander_.deselect();
    suggestion_.clear();
    stage_ = Stage::Commanding;
    delegate_.takeOver(extent);
    news_ = tr("Any order, or Esc, gives you the command back.");
    followPlayback();
}

void WarPresenter::cancel()
{
    const bool hasChoice =
        !marks_.selected.empty() || marks_.picked || commander_.pending() != Pending::Nothing;
    if (!hasChoice && !std::exchange(suggestion_, {}).empty())
        news_.clear();
    command(&Commander::deselect);
}

void WarPresenter::toggleThreats()
{
    preferences_.set(settings_.threats, !preferences_.get(settings_.threats));
}

void WarPresenter::dismissTip()
{
    const std::optional<Tip> shown = tip();
    if (!shown)
        return;
    dismissedAdvice_ = shown->text;
    preferences_.set(settings_.dismissedTips, preferences_.get(settings_.dismissedTips) | shown->bit);
    emit changed();
}

void WarPresenter::acceptSurrender()
{
    if (readyForOrder())
        match_.acceptSurrender();
}

void WarPresenter::declineSurrender()
{
    if (!surrenderOffered())
        return;
    match_.declineSurrender();
    tell(tr("The fight goes on, to the end."));
}

void WarPresenter::refuse(const QString& reason)
{
    if (stage_ == Stage::Over)
        return;
    tell(reason);
    emit refused();
}

void WarPresenter::endTurn(std::chrono::milliseconds reaction)
{
    const bool lateSkip = sinceWatched_.isValid() && sinceWatched_.elapsed() < reaction.count();
    if (!lateSkip && readyForOrder())
        warnOrEndTurn();
}

// The warning comes before the standing orders, which would close the Build phase, and again after them if
// they have brought more units into range. It is no dialog, so that heeding it costs no click.
void WarPresenter::warnOrEndTurn()
{
    const auto armed = [this] { return commander_.unitsHoldingFire(); };
    const war::CellSet waived = stage_ == Stage::Warned ? warnedOf_ : war::CellSet();
    const bool marching = match_.canMarchOn();
    if ((armed() - waived).empty() && !commander_.marchOn())
        return tellOfEndedOrders();
    if ((armed() - waived).empty()) {
        const bool fought = match_.fightOn();
        if (match_.personToMove())
            conclude(marching || fought);
        return;
    }
    stage_ = Stage::Warned;
    warnedOf_ = armed();
    refuse(
        tr("%n unit(s) can still attack. To end the turn anyway, press again.", nullptr, warnedOf_.size()));
}

void WarPresenter::conclude(bool marched)
{
    if (!people_ || !marched)
        return commander_.endTurn();
    stage_ = Stage::Concluding;
    playback_.hold(match_.observation(), kit::beatOf(preferences_.get(kit::kSpeedSetting)));
    refresh();
}

} // namespace gridfire::ui::war_view
