#include "ui/battleship/battle_presenter.h"
#include "ui/battleship/match_page.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/waters/naval_effects.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::battleship_view {
namespace {

/// Both seats' waters, as large as the room allows: side by side, or one above the other if that is larger.
class BoardPair : public QWidget {
public:
    /// `lesser` comes first, and gives way to the other unless the two are `even`.
    BoardPair(WatersPanel& lesser, WatersPanel& greater, bool even)
        : lesser_(lesser), greater_(greater), even_(even)
    {
        lesser.setParent(this);
        greater.setParent(this);
    }

    QSize minimumSizeHint() const override
    {
        const QSize one = lesser_.minimumSizeHint();
        return {2 * one.width() + kGap, one.height()};
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        constexpr qreal kTargetShare = 0.58;
        const qreal share = even_ ? 0.5 : kTargetShare;
        const QSize room = size() - QSize(kGap, kGap);
        const QSize rest = room - lesser_.minimumSizeHint();
        const QSize beside =
            greater_.sizeWithin({std::min(qRound(share * room.width()), rest.width()), height()});
        const QSize below =
            greater_.sizeWithin({width(), std::min(qRound(share * room.height()), rest.height())});

        if (below.width() > beside.width()) {
            const QSize small =
                even_ ? below : lesser_.sizeWithin({below.width(), room.height() - below.height()});
            const int top = (room.height() - below.height() - small.height()) / 2;
            lesser_.setGeometry({QPoint((width() - small.width()) / 2, top), small});
            greater_.setGeometry({QPoint((width() - below.width()) / 2, top + small.height() + kGap), below});
        } else {
            const QSize small =
                even_ ? beside : lesser_.sizeWithin({room.width() - beside.width(), beside.height()});
            const int spare = (room.width() - beside.width() - small.width()) / 3;
            const int top = (height() - beside.height()) / 2;
            lesser_.setGeometry({QPoint(spare, top), small});
            greater_.setGeometry({QPoint(2 * spare + small.width() + kGap, top), beside});
        }
    }

private:
    static constexpr int kGap = 14;

    WatersPanel& lesser_;
    WatersPanel& greater_;
    bool even_;
};

/// The widgets of a battle. They draw what a BattlePresenter says, and hand it the input.
class BattlePage : public MatchPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::battleship_view::BattlePage)

public:
    BattlePage(control::BattleshipSeatView& view, kit::Preferences& preferences, control::Caches& caches)
        : MatchPage(view), presenter_(view, preferences, caches.get<battleship::OddsCache>()),
          waters_{makeWaters(Seat::First), makeWaters(Seat::Second)}, fire_(kit::makeMainButton(tr("Fire"))),
          surrender_(kit::onClick(kit::makeLink(tr("Surrender…")), this, &kit::Page::surrenderRequested))
    {
        const Seat first = view.sharesScreen() ? Seat::First : view.seat();
        boards().addWidget(new BoardPair(*waters_[first], *waters_[opponentOf(first)], view.sharesScreen()));
        side().insertWidget(1, log_, 1);
        header().addWidget(fire_);
        header().addWidget(fold_);
        footer().addWidget(advice_, 2);
        footer().addWidget(surrender_);
        if (!view.assistanceAllowed())
            advice_->hide(); // And with it its shortcuts.
        // A click elsewhere must not take the keyboard off the enemy's waters.
        for (QPushButton* button : {fire_, fold_, surrender_})
            button->setFocusPolicy(Qt::TabFocus);
        addLogSwitch(preferences);

        const auto fire = [this] {
            // Or Qt would pass the focus from the Fire button to Hint, where Enter marks the game assisted.
            if (!seatView().over())
                target().view().setFocus();
            presenter_.fireVolley();
        };
        connectMainButton(*fire_, fire)->setEnabled(presenter_.salvo());
        fire_->setVisible(presenter_.salvo());
        fire_->setAccessibleName(tr("Fire"));
        kit::markIrreversible(*fire_);

        using std::chrono::milliseconds;
        connect(&presenter_, &BattlePresenter::boardsChanged, this, &BattlePage::showBoards);
        connect(&presenter_, &BattlePresenter::turnChanged, this, &BattlePage::showTurn);
        connect(&presenter_, &BattlePresenter::ended, this, &BattlePage::showEnding);
        connect(&presenter_, &BattlePresenter::soundRequested, this, &kit::Page::soundRequested);
        connect(&presenter_, &BattlePresenter::cellRefused, this,
                [this](Seat owner, Cell cell) { playRefusal(waters_[owner]->scene(), cell); });
        connect(&presenter_, &BattlePresenter::shellLaunched, this,
                [this](Seat owner, Cell cell, milliseconds flight) {
                    waters_[owner]->scene().launchShell(cell, flight);
                });
        connect(&presenter_, &BattlePresenter::shellLanded, this,
                [this](Seat owner, const battleship::Shot& shot, milliseconds impact) {
                    waters_[owner]->scene().landShell(shot, presenter_.watersOf(owner).seen, impact);
                });
        showBoards();
        showTurn();
        if (view.over())
            showEnding();
    }

private:
    QWidget* makeAdviceBar()
    {
        QLabel* cost = kit::makeLabel(tr("These mark the game as assisted:"), kit::TextRole::Muted,
                                      Qt::AlignRight | Qt::AlignVCenter);
        cost->setFont(kit::scaledFont(font(), 0.9));
        QPushButton* hint = kit::makeButton(tr("Hint"), Qt::CTRL | Qt::Key_I);
        QPushButton* odds = kit::makeButton(tr("Show odds"), Qt::CTRL | Qt::Key_D);
        odds->setCheckable(true);
        for (QPushButton* button : {hint, odds}) {
            button->setFocusPolicy(Qt::TabFocus); // A click must not take the keyboard off the board.
            button->setAccessibleDescription(
                tr("Marks the game as assisted, which bars it from your best wins."));
            button->setToolTip(button->toolTip() + '\n' + button->accessibleDescription());
        }
        kit::onClick(hint, &presenter_, &BattlePresenter::askForHint);
        connect(odds, &QPushButton::toggled, &presenter_, &BattlePresenter::showOdds);
        connect(&presenter_, &BattlePresenter::hinted, this,
                [this](Cell best) { target().scene().placeCursor(best); });
        connect(&presenter_, &BattlePresenter::oddsChanged, odds,
                [odds](bool sampled) { odds->setText(sampled ? tr("Odds (sampled)") : tr("Show odds")); });
        return kit::makePane(kit::makeRow({{cost, 1}, hint, odds}, {.margins = QMargins()}));
    }

    void addLogSwitch(kit::Preferences& preferences)
    {
        // With a friend the panel is the conversation's, and stays.
        const bool withFriend = isRemote(seatView().opponent());
        const kit::SwitchSetting setting{withFriend ? "battleship/friend-log" : "battleship/log",
                                         !withFriend};
        QWidget* folded = withFriend ? log_ : sidePanel();
        const auto showLog = [this, folded](bool shown) {
            folded->setVisible(shown);
            fold_->setText(shown ? tr("Hide log") : tr("Show log"));
        };
        showLog(preferences.get(setting));
        kit::onClick(fold_, this, [&preferences, setting, folded, showLog] {
            preferences.set(setting, folded->isHidden());
            showLog(folded->isHidden());
        });
    }

    WatersPanel* makeWaters(Seat owner)
    {
        // showBoards() gives it its side.
        auto* waters = new WatersPanel(seatView().rules(), WatersPanel::Side::Own);
        // A second Enter after a miss would fire the other person's shot.
        if (seatView().sharesScreen() && !presenter_.salvo())
            kit::markIrreversible(waters->view());
        const WatersScene* scene = &waters->scene();
        connect(scene, &WatersScene::cellActivated, &presenter_,
                [this, owner](Cell cell) { presenter_.activate(owner, cell); });
        connect(scene, &WatersScene::cellActivatedSecondary, &presenter_,
                [this, owner](Cell cell) { presenter_.cycleNote(owner, cell); });
        connect(scene, &WatersScene::cancelled, &presenter_, &BattlePresenter::cancel);
        return waters;
    }

    void showBoards()
    {
        // The boards stay where they are. Their names and the keyboard follow the turn.
        const Seat seat = presenter_.shooterSeat();
        if (const auto before = std::exchange(facing_, seat); before != seat) {
            WatersPanel& own = *waters_[seat];
            const auto titleOf = [this](Seat owner) {
                return seatView().sharesScreen() ? tr("%1’s fleet").arg(nameOf(owner)) : QString();
            };
            own.setSide(WatersPanel::Side::Own, titleOf(seat));
            target().setSide(WatersPanel::Side::Enemy, titleOf(opponentOf(seat)));
            own.view().setFocusPolicy(Qt::TabFocus);
            target().view().setFocusPolicy(Qt::StrongFocus);
            setFocusChain({&target().view(), fire_, advice_, fold_, log_, &own.view(), surrender_});
            if (before)
                target().view().setFocus();
        }
        for (const Seat owner : kSeats)
            waters_[owner]->scene().show(presenter_.watersOf(owner).picture, presenter_.watersOf(owner).seen);
    }

    void showTurn()
    {
        while (log_->count() < std::ssize(presenter_.log())) {
            const LogLine& line = presenter_.log()[log_->count()];
            log_->append(line.text, line.side, line.stress);
        }
        status().say(presenter_.spoken(), presenter_.banner());
        if (const auto text = presenter_.fireButtonText())
            fire_->setText(*text);
        fire_->setEnabled(presenter_.volleyReady());
        for (const Seat owner : kSeats)
            waters_[owner]->setRole(presenter_.watersOf(owner).role);
    }

    // One button leaves its room empty, so that the boards keep their height.
    void showEnding()
    {
        kit::offerFocus(target().view());
        for (QWidget* control : std::initializer_list<QWidget*>{advice_, surrender_, fire_, fold_}) {
            QSizePolicy policy = control->sizePolicy();
            policy.setRetainSizeWhenHidden(control == surrender_);
            control->setSizePolicy(policy);
            control->hide();
        }
        emit ended();
    }

    WatersPanel& target() const { return *waters_[opponentOf(presenter_.shooterSeat())]; }

    BattlePresenter presenter_;
    PerSeat<WatersPanel*> waters_;
    QWidget* advice_ = makeAdviceBar();
    kit::MoveLog* log_ = new kit::MoveLog;
    QPushButton* fire_;
    QPushButton* fold_ = kit::makeLink({}, Qt::CTRL | Qt::Key_L);
    QPushButton* surrender_;
    std::optional<Seat> facing_; ///< Whose turn the boards' names and the focus are set for.
};

} // namespace

kit::Page* makeBattlePage(control::SeatView& view, kit::Preferences& preferences, control::Caches& caches)
{
    auto& seat = static_cast<control::BattleshipSeatView&>(view);
    return seat.placing() ? makePlacementPage(seat, preferences, caches)
                          : new BattlePage(seat, preferences, caches);
}

} // namespace gridfire::ui::battleship_view
