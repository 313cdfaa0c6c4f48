// How the presenter goes from stage to stage.

#include "ui/war/presenter/war_presenter.h"

#include "ui/kit/settings/settings.h"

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

} // namespace

WarPresenter::WarPresenter(control::WarSeatView& match, kit::Preferences& preferences, QObject* parent)
    : QObject(parent), match_(match), preferences_(preferences), settings_(kHostSettings),
      playback_(match.observation(), preferences), commander_(match),
      stage_(match.watchedOnly() ? Stage::Spectating : Stage::Waiting), recap_(match.seat())
{
    connect(&match, &control::WarSeatView::reported, this, &WarPresenter::takeReport);
    connect(&match, &control::WarSeatView::undone, this, &WarPresenter::takeBack);
    connect(&match, &control::WarSeatView::standingOrdersChanged, this, &WarPresenter::refresh);
    connect(&preferences, &kit::Preferences::changed, this, &WarPresenter::refresh);
    connect(&playback_, &Playback::advanced, this, &WarPresenter::takeMoment);
    connect(&commander_, &Commander::changed, this, &WarPresenter::refresh);
    connect(&commander_, &Commander::said, this, &WarPresenter::tell);
    connect(&commander_, &Commander::refused, this, &WarPresenter::refuse);
    connect(&commander_, &Commander::choiceDropped, this, [this] {
        if (stage_ == Stage::Commanding)
            tell({});
    });

    for (const war::SeenEvents& report : match.reports()) {
        std::ranges::move(narrate(report, match.seat()), std::back_inserter(log_));
        for (const war::SeenEvent& event : report)
            recap_.add(event);
    }
    followPlayback();
}

void WarPresenter::takeReport(const war::SeenEvents& events)
{
    if (takesOrders(stage_) && match_.personToMove() && !war::holds<war::TurnBegan>(events)) {
        stage_ = Stage::Commanding;
        sinceWatched_.invalidate();
        news_ = joined(narrate(events, match_.seat()));
    } else if (takesOrders(stage_) || stage_ == Stage::Concluding) {
        stage_ = match_.over() ? Stage::Concluding : Stage::Waiting;
        news_.clear();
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
    log_.resize(log_.size() - narrate(events, match_.seat()).size());
    playback_.play({}, match_.observation());
}

void WarPresenter::takeMoment(const Moment& moment)
{
    const bool followed = !takesOrders(stage_) && stage_ != Stage::Skipping &&
                          preferences_.get(kit::kSpeedSetting) != kit::Speed::Instant;
    for (const WarLogLine& line : moment.lines) {
        log_.push_back(line);
        if (followed && line.doer == Army::Enemy)
            news_ = line.text;
    }
    for (const war::SeenEvent& event : moment.events)
        recap_.add(event);
    emit played(moment);
    followPlayback();
}

void WarPresenter::followPlayback()
{
    if (playback_.busy()) {
        if (stage_ == Stage::Waiting)
            stage_ = Stage::Watching;
    } else if (match_.over()) {
        finish();
    } else if (match_.personToMove() && !takesOrders(stage_)) {
        beginTurn();
    } else if (stage_ == Stage::Watching) {
        stage_ = Stage::Waiting;
    }
    refresh();
}

void WarPresenter::beginTurn()
{
    // Skip has just turned into End turn, perhaps under a finger that was already coming down.
    if (stage_ == Stage::Watching)
        sinceWatched_.start();
    stage_ = Stage::Commanding;
    news_ = recap_.text();
    if (news_.isEmpty())
        news_ = tr("You have %n resource(s).", nullptr, match_.observation().resources);
}

void WarPresenter::finish()
{
    if (std::exchange(stage_, Stage::Over) == Stage::Over)
        return;
    const war::Outcome outcome = *match_.observation().outcome;
    news_ = endingText(outcome, match_.seat());
    // Whoever has played a game to the fall of a base needs no more tips.
    if (outcome.ending == war::Ending::BaseDestroyed && !match_.watchedOnly())
        preferences_.set(settings_.dismissedTips, settings_.dismissedTips.most);
    emit finished();
}

void WarPresenter::tell(const QString& news)
{
    news_ = news;
    emit changed();
}

void WarPresenter::refresh()
{
    marks_ = currentMarks();
    emit changed();
}

} // namespace gridfire::ui::war_view
