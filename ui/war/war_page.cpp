#include "ui/war/war_page.h"

#include "ui/board/keys.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/war/panel/side_panel.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace gridfire::ui::war_view {
namespace {

constexpr int kWarPageMargin = 8;

} // namespace

WarPage::WarPage(control::WarSeatView& seat, kit::Preferences& preferences)
    : preferences_(preferences), presenter_(seat, preferences),
      scene_(new BattlefieldScene(seat.observation().layout().size, preferences)),
      board_(new board::BoardView(scene_, tr("Battlefield"))), status_(new kit::StatusLine),
      panel_(new SidePanel(presenter_, *this))
{
    QWidget* field = kit::makePane(kit::makeColumn({status_, {board_, 1}}, {2, QMargins()}));
    setLayout(kit::makeRow({kit::Stretch{}, {field, 1}, panel_, kit::Stretch{}},
                           {kWarPageMargin, QMargins() + kWarPageMargin}));
    setFocusProxy(board_);
    setSidePanel(panel_);
    connectInput();

    const auto showResult = [this, &seat] {
        panel_->showSummary(makeSummary(seat.observation(), seat.armyValueByRound(), presenter_.people()));
    };
    connect(&presenter_, &WarPresenter::played, this, &WarPage::showMoment);
    connect(&presenter_, &WarPresenter::changed, this, &WarPage::showStatus);
    connect(&presenter_, &WarPresenter::marksChanged, this, &WarPage::showMarks);
    connect(&presenter_, &WarPresenter::finished, this, [this, showResult] {
        showResult();
        // Later, since a seat hears of the last move before the record has it.
        QMetaObject::invokeMethod(this, &kit::Page::ended, Qt::QueuedConnection);
    });
    connect(&presenter_, &WarPresenter::refused, this, [this] { emit soundRequested(kit::Sound::Refused); });
    connect(&presenter_, &WarPresenter::cursorWanted, this, [this](Cell cell) {
        scene_->moveCursor(cell);
        kit::offerFocus(*board_);
    });

    scene_->setObservation(presenter_.board());
    const war::Observation& start = presenter_.board();
    scene_->placeCursor(start.layout().baseless[start.seat] && !start.units.empty() ? start.units.front().cell
                                                                                    : start.ownBase());
    scene_->pointAt(std::nullopt);
    if (presenter_.stage() == Stage::Over)
        showResult();
    presenter_.refresh();
}

// The connections end with the presenter, since the board still emits signals as the page is destroyed.
void WarPage::connectInput()
{
    const auto command = [this]<class Sender, class Answer, class Receiver, class... Arguments>(
                             const Sender* sender, auto signal, Answer (Receiver::*order)(Arguments...)) {
        connect(sender, signal, &presenter_,
                [this, order](Arguments... arguments) { presenter_.command(order, arguments...); });
    };
    command(scene_, &board::BoardScene::cellActivated, &Commander::activate);
    command(scene_, &board::BoardScene::cellActivatedSecondary, &Commander::activateSecondary);
    command(scene_, &BattlefieldScene::boxDrawn, &Selection::selectWithin);
    command(scene_, &BattlefieldScene::shiftClicked, &Selection::toggle);
    command(scene_, &BattlefieldScene::controlClicked, &Commander::advanceTo);
    command(scene_, &BattlefieldScene::unitDoubleClicked, &Selection::selectType);
    connect(scene_, &board::BoardScene::cancelled, &presenter_, &WarPresenter::cancel);
    command(scene_, &BattlefieldScene::dragBegan, &Commander::beginDrag);
    command(scene_, &BattlefieldScene::dropped, &Commander::drop);
    command(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &Commander::undo);
    const auto point = [this] { presenter_.pointAt(scene_->pointedCell(), scene_->pointedSide()); };
    connect(scene_, &board::BoardScene::pointedCellChanged, &presenter_, point);
    connect(scene_, &BattlefieldScene::pointedSideChanged, &presenter_, point);
    board_->installEventFilter(this);
    installEventFilter(this);

    auto* end = new QShortcut(this);
    end->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(end, &QShortcut::activated, &presenter_,
            [this] { presenter_.endTurn(std::chrono::milliseconds(QApplication::doubleClickInterval())); });
}

// The board keeps the keys that spell a cell, so they are read on their way to it. The page gets those that
// the other controls pass on.
bool WarPage::eventFilter(QObject* watched, QEvent* event)
{
    const bool onBoard = focusWidget() == board_;
    if (event->type() != QEvent::KeyPress || (watched != board_ && onBoard))
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const Qt::Key key = board::latinKey(press);
    if (key == Qt::Key_Escape && !onBoard)
        presenter_.cancel();
    return presenter_.pressKey(key, board::typedCharacter(press), press.modifiers(), scene_->cursorCell());
}

QString WarPage::rulesHtml() const
{
    return warRulesHtml(presenter_.seat().observation());
}

// The board takes all the height. The panel takes what width is left, and beyond its need the margins do.
void WarPage::resizeEvent(QResizeEvent* /*event*/)
{
    const int tall = height() - 2 * kWarPageMargin - status_->heightForWidth(height());
    const int board = std::max(tall, board_->sizeWithin({width(), tall}).width());
    panel_->setRoom(width() - board - 3 * kWarPageMargin);
    status_->parentWidget()->setMaximumWidth(std::max(board, board_->minimumSizeHint().width()));
}

void WarPage::showMoment(const Moment& moment)
{
    scene_->setObservation(presenter_.board());
    if (moment.lastTakes.count() > 0 && preferences_.get(kit::kMotionSetting))
        playEffect(*scene_, moment.events.back(), moment.lastTakes);
    const std::optional<war::Outcome>& outcome = presenter_.seat().observation().outcome;
    const bool celebrated = outcome && (presenter_.people() || outcome->winner == presenter_.seat().seat());
    if (const auto sound = lastSoundOf(moment.events, celebrated))
        emit soundRequested(*sound);
}

void WarPage::showStatus()
{
    const kit::StatusLine::Message status = presenter_.status();
    status_->say(status.headline, status.detail, status.tone);
    showMarks();
}

void WarPage::showMarks()
{
    scene_->setMarks(presenter_.marks());
    panel_->footnote().present(scene_->pointedCell());
}

} // namespace gridfire::ui::war_view
