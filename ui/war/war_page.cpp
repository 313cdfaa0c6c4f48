#include "ui/war/war_page.h"

#include "ui/board/board_view.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/war/commander.h"
#include "ui/war/field/playback.h"
#include "ui/war/field/war_settings.h"
#include "ui/war/panel/side_panel.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

#include <QBoxLayout>

namespace gridfire::ui::war_view {
namespace {

constexpr int kWarPageMargin = 8;

QString captionOf(const control::WarMatch& match)
{
    const QString seed = QString::number(static_cast<quint64>(match.seed()));
    QString map = WarPage::tr("Map seed: %1").arg(seed);
    if (const auto level = match.enemyLevel())
        return WarPage::tr("Opponent: %1").arg(warLevelName(*level)) + '\n' + map;
    return map;
}

QString joined(const std::vector<WarLogLine>& lines)
{
    QStringList sentences;
    for (const WarLogLine& line : lines)
        sentences << line.text;
    return sentences.join(' ');
}

} // namespace

WarPage::WarPage(control::WarMatch& match, kit::Preferences& preferences, QWidget* parent)
    : kit::Page(parent), match_(match), preferences_(preferences), scene_(new BattlefieldScene(preferences)),
      board_(new board::BoardView(scene_, tr("Battlefield"))), status_(new kit::StatusLine),
      panel_(new SidePanel(match.observation().extras, captionOf(match), preferences)),
      playback_(new Playback(*scene_, preferences, this)), commander_(new Commander(match, this)),
      recap_(match.seat())
{
    auto* field = new QWidget;
    auto* rows = new QVBoxLayout(field);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    rows->addWidget(status_);
    rows->addWidget(board_, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(QMargins() + kWarPageMargin);
    columns->setSpacing(kWarPageMargin);
    columns->addStretch();
    columns->addWidget(field, 1);
    columns->addWidget(panel_);
    columns->addStretch();
    setFocusProxy(board_);

    for (const war::SeenEvents& report : match.reports()) {
        for (const WarLogLine& line : narrate(report, match.seat()))
            panel_->log().append(line.text, line.side);
        for (const war::SeenEvent& event : report)
            recap_.add(event);
    }
    scene_->setObservation(match.observation());
    connectReports();
    connectInput();
    followPlayback();
}

// Qt deletes the board after this class is gone, and it can still send signals then.
WarPage::~WarPage()
{
    for (const QObject* sender : std::initializer_list<const QObject*>{scene_, playback_, &preferences_})
        sender->disconnect(this);
}

// The board is square, so the panel takes what width is left, and beyond its need the margins do.
void WarPage::resizeEvent(QResizeEvent* /*event*/)
{
    const int board = height() - 2 * kWarPageMargin - status_->heightForWidth(height());
    const int left = width() - board - 3 * kWarPageMargin;
    panel_->setRoom(std::min(left, panel_->roomyWidth()));
    status_->parentWidget()->setMaximumWidth(std::max(board, board_->minimumSizeHint().width()));
}

void WarPage::connectReports()
{
    connect(&match_, &control::WarMatch::reported, this, &WarPage::takeReport);
    connect(&match_, &control::WarMatch::undone, this, [this](const war::SeenEvents& events) {
        warnedOf_ = {};
        kit::MoveLog& log = panel_->log();
        for (auto lines = narrate(events, match_.seat()).size(); lines > 0; --lines)
            delete log.takeItem(log.count() - 1);
        playback_->play({}, match_.observation());
    });
    connect(&match_, &control::WarMatch::standingOrdersChanged, this, &WarPage::present);
    connect(&preferences_, &kit::Preferences::changed, this, &WarPage::present);

    connect(playback_, &Playback::advanced, this, &WarPage::followPlayback);
    connect(playback_, &Playback::soundRequested, this, &kit::Page::soundRequested);
    connect(playback_, &Playback::eventPlayed, this,
            [this](const war::SeenEvent& event) { recap_.add(event); });
    connect(playback_, &Playback::narrated, this, [this](const WarLogLine& line) {
        panel_->log().append(line.text, line.side);
        if (!commanding_ && !skipping_ && line.side == kit::MoveLog::Side::Enemy &&
            preferences_.get(kit::kSpeedSetting) != kit::Speed::Instant)
            news_ = line.text;
    });
}

void WarPage::takeReport(const war::SeenEvents& events)
{
    warnedOf_ = {};
    if (!match_.personToMove() || war::holds<war::TurnBegan>(events)) {
        if (std::exchange(commanding_, false))
            news_.clear();
    } else {
        sinceEndTurn_.invalidate();
        news_ = joined(narrate(events, match_.seat()));
    }
    playback_->play(events, match_.observation());
    if (skipping_)
        playback_->skip();
    watching_ = !commanding_ && playback_->busy();
    present();
}

void WarPage::followPlayback()
{
    if (!playback_->busy() && match_.over()) {
        showResult();
    } else if (!playback_->busy() && match_.personToMove() && !commanding_) {
        commanding_ = true;
        // Skip has just turned into End turn, perhaps under a finger that was already coming down.
        if (std::exchange(watching_, false) && !skipping_)
            sinceEndTurn_.start();
        skipping_ = false;
        news_ = recap_.text();
        if (news_.isEmpty())
            news_ = tr("You have %n resource(s).", nullptr, match_.observation().resources);
    }
    present();
}

void WarPage::showResult()
{
    if (std::exchange(resultShown_, true))
        return;
    const war::Observation& view = match_.observation();
    news_ = endingText(*view.outcome, view.seat);
    auto* summary = new WarSummary(view, match_.armyValueByRound());
    connect(summary, &WarSummary::rematchRequested, this, &kit::Page::rematchRequested);
    connect(summary, &WarSummary::replayRequested, this, &kit::Page::reviewRequested);
    connect(summary, &WarSummary::homeRequested, this, &kit::Page::homeRequested);
    panel_->showSummary(summary);
}

void WarPage::present()
{
    // The panel runs ahead of the board on the player's turn, so that no button flickers during an order.
    war::Observation view = commanding_ ? match_.observation() : scene_->observation();
    if (!commanding_ && !view.outcome)
        view.toMove = opponentOf(view.seat);
    panel_->overview().present(view);
    panel_->phases().setPhase(openPhase(view));
    panel_->shop().present(view);
    panel_->orders().present({.commanding = commanding_,
                              .warned = !warnedOf_.empty(),
                              .unitsWaiting = !commander_->unitsWaiting().empty(),
                              .canMarchOn = match_.canMarchOn(),
                              .canUndo = match_.canUndo(),
                              .threatsShown = preferences_.get(kThreatsSetting)});
    if (match_.watchedOnly())
        panel_->tips().hide();
    else
        panel_->tips().present(view);
    presentStatus();
    presentBoard();
}

void WarPage::tell(const QString& news)
{
    news_ = news;
    presentStatus();
}

void WarPage::presentStatus()
{
    using Tone = kit::StatusLine::Tone;
    const war::Observation& view = match_.observation();
    const bool won = view.outcome && view.outcome->winner == view.seat;
    if (resultShown_) {
        status_->say(won ? tr("Victory!") : tr("Defeat."), news_, won ? Tone::Success : Tone::Enemy);
    } else if (match_.watchedOnly()) {
        status_->say(tr("The computer plays both sides."), news_);
    } else if (!warnedOf_.empty()) {
        status_->say(tr("Your turn: attacks unused!"), news_, Tone::Enemy);
    } else if (commanding_) {
        const std::array prompts{tr("Your turn: build."), tr("Your turn: move."), tr("Your turn: attack.")};
        const auto phase = openPhase(view);
        status_->say(phase ? prompts[static_cast<std::size_t>(*phase)] : tr("Your turn: all done."), news_);
    } else if (!won) { // Or else the winning shot is still in the air.
        status_->say(tr("The enemy's turn."), news_, Tone::Enemy);
    }
}

void WarPage::presentBoard()
{
    const war::Observation& shown = scene_->observation();
    const std::optional<Cell> pointed = scene_->pointedCell();
    commander_->pointAt(pointed);
    Marks marks;
    QString hint;
    if (commanding_ && playback_->busy()) {
        marks.spent = scene_->marks().spent;
    } else if (commanding_) {
        marks = commander_->marks();
        hint = commander_->hint();
    }
    if (preferences_.get(kThreatsSetting) && !shown.outcome)
        marks.threatened = war::threatenedCells(shown);
    const bool freshTurn = match_.observation().phase == war::Phase::Build && !marks.selected;
    if (!shown.outcome && (commanding_ ? freshTurn : shown.toMove != shown.seat))
        marks.recap = recap_;

    QStringList lines;
    if (pointed && !marks.attack)
        lines << board::cellName(*pointed) + ": " + describeCell(shown, *pointed);
    panel_->setInspection((lines << hint).join('\n').trimmed());
    scene_->setMarks(std::move(marks));
}

} // namespace gridfire::ui::war_view
