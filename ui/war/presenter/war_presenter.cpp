// How the presenter goes from stage to stage.

#include "ui/war/presenter/war_presenter.h"

#include "ui/kit/settings/settings.h"
#include "ui/war/presenter/ended_orders.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/goal_words.h"

#include <QStringList>

namespace gridfire::ui::war_view {
namespace {

QString joined(const std::vector<WarLogLine>& lines)
{
    QStringList sentences;
    for (const WarLogLine& line : lines)
        sentences << line.text;
    return sentences.join(' ');
}

/// A person who takes over the screen has yet to see the other's turn, unless they have given an order since.
bool hasTurnToWatch(const control::WarSeatView& match)
{
    return match.sharesScreen() && match.personToMove() && !match.reports().empty() &&
           war::holds<war::TurnBegan>(match.reports().back());
}

} // namespace

WarPresenter::WarPresenter(control::WarSeatView& match, kit::Preferences& preferences, QObject* parent)
    : QObject(parent), match_(match), preferences_(preferences),
      people_(storage::namesOfPeople(match.seats())),
      settings_(people_ && match.seat() == Seat::Second ? kGuestSettings : kHostSettings),
      playback_(hasTurnToWatch(match) ? match.lastTurn().view : match.observation(), people_, preferences),
      commander_(match), delegate_(match), stage_(match.watchedOnly() ? Stage::Spectating : Stage::Waiting),
      recap_(match.seat(),
             match.observation().starter == match.seat() && !match.observation().extras.needChance())
{
    connect(&match, &control::WarSeatView::reported, this, &WarPresenter::takeReport);
    connect(&match, &control::WarSeatView::undone, this, &WarPresenter::takeBack);
    connect(&match, &control::WarSeatView::standingOrdersChanged, this, &WarPresenter::refresh);
    connect(&preferences, &kit::Preferences::changed, this, &WarPresenter::refresh);
    connect(&playback_, &Playback::advanced, this, &WarPresenter::takeMoment);
    connect(&delegate_, &control::WarDelegate::paused, this, &WarPresenter::followPlayback);
    connect(&delegate_, &control::WarDelegate::suggested, this, &WarPresenter::takeSuggestion);
    connect(&commander_, &Commander::changed, this, &WarPresenter::refresh);
    connect(&commander_, &Commander::said, this, &WarPresenter::tell);
    connect(&commander_, &Commander::refused, this, &WarPresenter::refuse);
    connect(&commander_, &Commander::choiceDropped, this, [this] {
        if (stage_ == Stage::Commanding)
            tell({});
    });

    catchUp();
}

// What the player has already seen goes straight to the log. The rest is played, once they have had a moment
// to find their bearings.
void WarPresenter::catchUp()
{
    const std::vector<war::SeenEvents>& reports = match_.reports();
    const std::size_t seen = hasTurnToWatch(match_) ? match_.lastTurn().reports : reports.size();
    war::SeenEvents unseen;
    for (std::size_t index = 0; index < reports.size(); ++index) {
        if (index >= seen) {
            std::ranges::copy(reports[index], std::back_inserter(unseen));
            continue;
        }
        std::ranges::move(narrate(reports[index], match_.seat(), people_), std::back_inserter(log_));
        for (const war::SeenEvent& event : reports[index])
            recap_.add(event);
    }
    const std::chrono::milliseconds beat = kit::beatOf(preferences_.get(kit::kSpeedSetting));
    if (Playback::takeTime(unseen) && beat.count() > 0)
        playback_.hold(board(), beat);
    playback_.play(unseen, match_.observation());
    followPlayback();
}

void WarPresenter::takeReport(const war::SeenEvents& events)
{
    if (stage_ == Stage::HandedOver || (people_ && !match_.personToMove() && !match_.over())) {
        stage_ = Stage::HandedOver;
        return;
    }
    if (takesOrders(stage_) && match_.personToMove() && !war::holds<war::TurnBegan>(events)) {
        stage_ = Stage::Commanding;
        sinceWatched_.invalidate();
        if (!delegated())
            news_ = joined(narrate(events, match_.seat(), people_));
    } else if (takesOrders(stage_) || stage_ == Stage::Concluding) {
        stage_ = match_.over() ? Stage::Concluding : Stage::Waiting;
        news_.clear();
        suggestion_.clear();
    }
    playback_.play(events, match_.observation());
    if (stage_ == Stage::Skipping)
        playback_.skip();
    followPlayback();
}

void WarPresenter::takeBack(const war::SeenEvents& events)
{
    stage_ = Stage::Commanding;
    playback_.skip();
    log_.resize(log_.size() - narrate(events, match_.seat(), people_).size());
    playback_.play({}, match_.observation());
}

void WarPresenter::takeMoment(const Moment& moment)
{
    const bool followed = !takesOrders(stage_) && stage_ != Stage::Skipping &&
                          preferences_.get(kit::kSpeedSetting) != kit::Speed::Instant;
    for (const WarLogLine& line : moment.lines) {
        log_.push_back(line);
        if ((followed && line.doer == Army::Enemy) || (delegated() && line.doer == Army::Own))
            news_ = line.text;
    }
    for (const war::SeenEvent& event : moment.events)
        recap_.add(event);
    emit played(moment);
    followPlayback();
}

void WarPresenter::followPlayback()
{
    if (stage_ == Stage::HandedOver)
        return;
    if (playback_.busy()) {
        if (stage_ == Stage::Waiting)
            stage_ = Stage::Watching;
    } else if (match_.over()) {
        finish();
    } else if (stage_ == Stage::Concluding) {
        commander_.endTurn();
    } else if (match_.personToMove() && !takesOrders(stage_)) {
        beginTurn();
    } else if (stage_ == Stage::Watching) {
        stage_ = Stage::Waiting;
    }
    if (takesOrders(stage_) && !playback_.busy())
        delegate_.proceed();
    refresh();
}

void WarPresenter::takeSuggestion(const war::Orders& orders)
{
    suggestion_ = orders;
    QStringList parts;
    for (const war::Move& order : orders)
        parts << describeOrder(order);
    //: %1 is a list of orders.
    news_ = orders.empty() ? tr("The general would end the turn here.")
                           : tr("The general would: %1.").arg(parts.join("; "));
    refresh();
}

void WarPresenter::beginTurn()
{
    // Skip has just turned into End turn, perhaps under a finger that was already coming down.
    if (stage_ == Stage::Watching)
        sinceWatched_.start();
    stage_ = Stage::Commanding;
    news_ = surrenderOffered() ? tr("The enemy offers to surrender: accept, or play on.") : recap_.text();
    if (news_.isEmpty() && match_.scenarioNotes() != nullptr)
        news_ = describeTasks(match_.observation()).front() + '.';
    if (news_.isEmpty())
        news_ = tr("You have %n resource(s).", nullptr, match_.observation().resources);
    tellOfEndedOrders();
    emit turnBegan();
}

void WarPresenter::finish()
{
    if (std::exchange(stage_, Stage::Over) == Stage::Over)
        return;
    delegate_.stop();
    const war::Outcome outcome = *match_.observation().outcome;
    news_ = endingText(outcome, match_.seat(), people_);
    // Whoever has played a game to the fall of a base needs no more tips.
    if (outcome.ending == war::Ending::BaseDestroyed && match_.scenarioNotes() == nullptr &&
        !match_.watchedOnly())
        preferences_.set(settings_.dismissedTips,
                         preferences_.get(settings_.dismissedTips) | allTipsOf(board().rules.name));
    emit finished();
}

void WarPresenter::tell(const QString& news)
{
    news_ = news;
    emit changed();
}

void WarPresenter::tellOfEndedOrders()
{
    if (!takesOrders(stage_))
        return;
    if (const control::EndedOrders ended = match_.takeEndedOrders(); !ended.empty())
        tell((news_ + ' ' + describeEndedOrders(ended)).trimmed());
}

void WarPresenter::refresh()
{
    marks_ = currentMarks();
    emit changed();
}

} // namespace gridfire::ui::war_view
