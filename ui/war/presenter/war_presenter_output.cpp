// What the presenter shows at each stage.

#include "ui/board/cell_names.h"
#include "ui/war/presenter/guide.h"
#include "ui/war/presenter/war_presenter.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/goal_words.h"
#include "ui/war/words/war_names.h"

#include <QStringList>

namespace gridfire::ui::war_view {
namespace {

QString promptFor(std::optional<war::Phase> phase, const war::Rules& rules)
{
    if (!phase)
        return WarPresenter::tr("Your turn: all done.");
    if (!rules.phases)
        return WarPresenter::tr("Your turn: give your orders.");
    const std::array prompts{WarPresenter::tr("Your turn: build."), WarPresenter::tr("Your turn: move."),
                             WarPresenter::tr("Your turn: attack.")};
    return prompts[static_cast<std::size_t>(*phase)];
}

bool hasUnitActed(const war::Observation& view)
{
    return std::ranges::any_of(view.units,
                               [](const war::Unit& unit) { return unit.stepsTaken > 0 || unit.hasAttacked; });
}

} // namespace

war::Observation WarPresenter::panel() const
{
    if (takesOrders(stage_))
        return match_.observation();
    war::Observation view = board();
    if (!view.outcome)
        view.toMove = opponentOf(view.seat);
    return view;
}

bool WarPresenter::celebrating() const
{
    const std::optional<war::Outcome>& outcome = match_.observation().outcome;
    return outcome && (people_ || outcome->winner == match_.seat());
}

QString WarPresenter::addressed(Seat seat, const QString& headline) const
{
    return people_ ? (*people_)[seat] + " · " + headline : headline;
}

Status WarPresenter::status() const
{
    using Mood = Status::Mood;
    const war::Observation& view = match_.observation();
    switch (stage_) {
    case Stage::Waiting:
        if (isRemote(match_.opponent()))
            //: %1 is a person's name.
            return {tr("The enemy's turn."), tr("Waiting for %1 to move.").arg(nameOf(match_.opponent())),
                    Mood::Alarm};
        [[fallthrough]];
    case Stage::Watching:
    case Stage::Skipping:
    case Stage::HandedOver:
        return {addressed(opponentOf(view.seat), tr("The enemy's turn.")), news_, Mood::Alarm};
    case Stage::Commanding:
        if (surrenderOffered() && !delegated())
            return {tr("Your turn: the enemy gives up!"), news_, Mood::Triumph};
        return {addressed(view.seat, delegated() ? tr("Your turn: the general commands.")
                                                 : promptFor(openPhase(view), view.rules)),
                news_};
    case Stage::Warned: return {addressed(view.seat, tr("Your turn: attacks unused!")), news_, Mood::Alarm};
    case Stage::Concluding: return {addressed(view.seat, promptFor(std::nullopt, view.rules)), news_};
    case Stage::Spectating: return {tr("The computer plays both sides."), news_};
    case Stage::Over: break;
    }
    if (people_)
        //: %1 is a person's name.
        return {tr("Victory! %1 wins.").arg((*people_)[view.outcome->winner]), news_, Mood::Triumph};
    return celebrating() ? Status{tr("Victory!"), news_, Mood::Triumph}
                         : Status{tr("Defeat."), news_, Mood::Alarm};
}

Controls WarPresenter::controls() const
{
    return {.commanding = takesOrders(stage_) && !delegated(),
            .canSkip = canSkip(),
            .warned = stage_ == Stage::Warned,
            .unitsWaiting = !commander_.unitsWaiting().empty(),
            .canMarchOn = match_.canMarchOn(),
            .canUndo = match_.canUndo(),
            .threatsShown = preferences_.get(settings_.threats),
            .hasUnits = !match_.observation().units.empty(),
            .hasBase = match_.observation().baseHp[match_.seat()] > 0,
            .canFire = (match_.canMarchOn() && !match_.observation().enemies.empty()) ||
                       !war::unitsThatCanAttack(match_.observation()).empty(),
            .pending = commander_.pending(),
            .delegated = delegated(),
            .aided = match_.assistanceAllowed()};
}

QString WarPresenter::caption() const
{
    const std::optional<Seed> seed = match_.scenarioNotes() == nullptr ? match_.mapSeed() : std::nullopt;
    return seed ? tr("Map seed: %1").arg(static_cast<quint64>(*seed)) : QString();
}

QString WarPresenter::inspection() const
{
    QStringList lines;
    if (const std::optional<Cell> pointed = commander_.pointed();
        pointed && !marks_.attack && marks_.volley.empty())
        lines << board::cellName(*pointed) + ": " + describeCell(board(), *pointed);
    if (takesOrders(stage_) && !playback_.busy())
        lines << commander_.hint();
    return lines.join('\n').trimmed();
}

std::optional<Tip> WarPresenter::tip() const
{
    if (match_.watchedOnly() || surrenderOffered())
        return std::nullopt;
    if (const storage::ScenarioNotes* notes = match_.scenarioNotes()) {
        const QString advice =
            notes->mission == kGuidedMission ? guideFor(panel(), marks_)
            : panel().round == 1
                ? (localText(notes->briefing) + '\n' + describePar(*notes, storage::Medal::Gold)).trimmed()
                : QString();
        return advice == dismissedAdvice_ ? std::nullopt : std::optional(Tip{0, advice});
    }
    return tipFor(panel(), preferences_.get(settings_.dismissedTips));
}

Marks WarPresenter::currentMarks() const
{
    const war::Observation& shown = board();
    Marks marks;
    if (shown.outcome)
        return marks;
    if (takesOrders(stage_) && !playback_.busy() && !delegated())
        marks = commander_.marks();
    else if (takesOrders(stage_) || stage_ == Stage::Concluding)
        marks.spent = marks_.spent;
    if (preferences_.get(settings_.threats))
        marks.threatened = war::threatenedCells(shown);
    marks.rallyFlag = match_.rallyFlag();
    marks.suggestion = suggestion_;
    const bool freshTurn = !hasUnitActed(match_.observation()) && marks.selected.empty() &&
                           marks.volley.empty() && suggestion_.empty();
    if (takesOrders(stage_) ? freshTurn : shown.toMove != shown.seat)
        marks.recap = recap_;
    return marks;
}

} // namespace gridfire::ui::war_view
