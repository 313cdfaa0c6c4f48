#include "ui/board/board_view.h"
#include "ui/board/keys.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/panel/parts.h"
#include "ui/war/war_module.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QTimer>

namespace gridfire::ui::war_view {
namespace {

constexpr int kWarPageMargin = 8;

/// The column beside the battlefield. If it has to, all but the goals and the buttons scrolls.
class SidePanel : public QWidget {
public:
    SidePanel(WarPresenter& presenter, kit::Page& page, Footnote* footnote)
        : withChat_(isRemote(presenter.seat().opponent())), log_(makeLogCard(presenter))
    {
        QWidget* tip = makeTipCard(presenter, withChat_ ? footnote : nullptr);
        QBoxLayout* column = kit::makeColumn({makeOverview(presenter),
                                              makeShop(presenter, *footnote),
                                              makeOfferCard(presenter, page),
                                              tip,
                                              footnote,
                                              {log_, 1},
                                              kit::Stretch{}},
                                             {5, QMargins()});
        scroll_ = kit::makeScrollArea(kit::makePane(column));
        scroll_->widget()->installEventFilter(this);
        connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &SidePanel::fitContent);
        QBoxLayout* rows = kit::makeColumn({makeGoalCard(presenter, page), {scroll_, 4}}, {3, QMargins()});
        setLayout(rows);
        if (withChat_) {
            // The conversation leaves little room, and neither a forecast nor a tip may scroll out of sight.
            auto* shared = new QGridLayout;
            rows->addLayout(shared);
            shared->addWidget(footnote, 0, 0);
            shared->addWidget(tip, 0, 0);
            rows->addWidget(new kit::ConversationRoom, 1);
        }
        rows->addWidget(makeOrderBar(presenter));
    }

    /// The width that the board leaves it. It takes no more than it can use, and more only if it must.
    void setRoom(int width)
    {
        constexpr int kRoomyLetters = 56;
        room_ = std::min(
            width, std::max(minimumSizeHint().width(), kRoomyLetters * fontMetrics().averageCharWidth()));
        updateGeometry();
    }

    QSize sizeHint() const override { return minimumSizeHint().expandedTo({room_, 0}); }

protected:
    bool eventFilter(QObject* /*content*/, QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
            fitContent();
        return false;
    }

private:
    // A scroll area does not pass on the size of its content.
    void fitContent()
    {
        const QLayout& column = *scroll_->widget()->layout();
        const QScrollBar* bar = scroll_->verticalScrollBar();
        scroll_->setMinimumWidth(column.minimumSize().width() +
                                 (bar->maximum() > 0 ? bar->sizeHint().width() : 0));
        scroll_->setMaximumHeight(withChat_ && log_->isHidden() ? column.sizeHint().height()
                                                                : QWIDGETSIZE_MAX);
        // Later, when the log that has just opened has its place.
        if (std::exchange(logHidden_, log_->isHidden()) && !logHidden_)
            QTimer::singleShot(0, this, [this] { scroll_->ensureWidgetVisible(log_, 0, 0); });
    }

    bool withChat_;
    int room_ = 0;
    bool logHidden_ = false;
    QWidget* log_;
    QScrollArea* scroll_ = nullptr;
};

/// A game of State of War on screen. It shows what its presenter says, and hands it all input.
class WarPage : public kit::Page {
    Q_DECLARE_TR_FUNCTIONS(WarPage)

public:
    WarPage(control::WarSeatView& seat, kit::Preferences& preferences)
        : preferences_(preferences), presenter_(seat, preferences),
          board_(new board::BoardView(scene_, tr("Battlefield")))
    {
        QWidget* field = kit::makePane(kit::makeColumn({status_, {board_, 1}}, {2, QMargins()}));
        setLayout(kit::makeRow({kit::Stretch{}, {field, 1}, panel_, kit::Stretch{}},
                               {kWarPageMargin, QMargins() + kWarPageMargin}));
        setFocusProxy(board_);
        setSidePanel(panel_);
        connectInput();

        connect(&presenter_, &WarPresenter::played, this, &WarPage::showMoment);
        connect(&presenter_, &WarPresenter::changed, this, &WarPage::showStatus);
        connect(&presenter_, &WarPresenter::marksChanged, this, &WarPage::showMarks);
        // Later, since a seat hears of the last move before the record has it.
        connect(&presenter_, &WarPresenter::finished, this, &kit::Page::ended, Qt::QueuedConnection);
        connect(&presenter_, &WarPresenter::refused, this,
                [this] { emit soundRequested(kit::Sound::Refused); });
        connect(&presenter_, &WarPresenter::cursorWanted, this, [this](Cell cell) {
            scene_->moveCursor(cell);
            kit::offerFocus(*board_);
        });

        scene_->setObservation(presenter_.board());
        const war::Observation& start = presenter_.board();
        scene_->placeCursor(start.layout().baseless[start.seat] && !start.units.empty()
                                ? start.units.front().cell
                                : start.ownBase());
        scene_->pointAt(std::nullopt);
        presenter_.refresh();
    }

    QString rulesHtml() const override { return warRulesHtml(presenter_.seat().observation()); }

protected:
    // The board keeps the keys that spell a cell, so they are read on their way to it. The page gets those
    // that the other controls pass on.
    bool eventFilter(QObject* watched, QEvent* event) override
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
        return presenter_.pressKey(key, board::typedCharacter(press), press.modifiers(),
                                   scene_->cursorCell());
    }

    // The board takes all the height. The panel takes what width is left, and beyond its need the margins do.
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        const int tall = height() - 2 * kWarPageMargin - status_->heightForWidth(height());
        const int board = std::max(tall, board_->sizeWithin({width(), tall}).width());
        panel_->setRoom(width() - board - 3 * kWarPageMargin);
        status_->parentWidget()->setMaximumWidth(std::max(board, board_->minimumSizeHint().width()));
    }

private:
    // The connections end with the presenter, since the board still emits signals as the page is destroyed.
    void connectInput()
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
        connect(end, &QShortcut::activated, &presenter_, [this] {
            presenter_.endTurn(std::chrono::milliseconds(QApplication::doubleClickInterval()));
        });
    }

    void showMoment(const Moment& moment)
    {
        scene_->setObservation(presenter_.board());
        if (moment.lastTakes.count() > 0 && preferences_.get(kit::kMotionSetting))
            playEffect(*scene_, moment.events.back(), moment.lastTakes);
        const std::optional<war::Outcome>& outcome = presenter_.seat().observation().outcome;
        const bool celebrated =
            outcome && (presenter_.people() || outcome->winner == presenter_.seat().seat());
        if (const auto sound = lastSoundOf(moment.events, celebrated))
            emit soundRequested(*sound);
    }

    void showStatus()
    {
        const kit::StatusLine::Message status = presenter_.status();
        status_->say(status, status);
        showMarks();
    }

    void showMarks()
    {
        scene_->setMarks(presenter_.marks());
        footnote_->present(scene_->pointedCell());
    }

    const kit::Preferences& preferences_;
    WarPresenter presenter_;
    BattlefieldScene* scene_ =
        new BattlefieldScene(presenter_.seat().observation().layout().size, preferences_);
    board::BoardView* board_;
    kit::StatusLine* status_ = new kit::StatusLine;
    Footnote* footnote_ = new Footnote(presenter_);
    SidePanel* panel_ = new SidePanel(presenter_, *this, footnote_);
};

} // namespace

kit::Page* makeWarPage(control::SeatView& view, kit::Preferences& preferences, control::Caches& /*caches*/)
{
    return new WarPage(static_cast<control::WarSeatView&>(view), preferences);
}

} // namespace gridfire::ui::war_view
