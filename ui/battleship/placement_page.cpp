#include "battleship/ai/placement.h"
#include "control/background_job.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/match_page.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/placement_scene.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/board/board_view.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::battleship_view {
namespace {

/// Laying out the fleet, by hand or at random.
class PlacementPage : public MatchPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::battleship_view::PlacementPage)

public:
    PlacementPage(control::BattleshipSeatView& view, kit::Preferences& preferences, control::Caches& caches)
        : MatchPage(view), preferences_(preferences), scene_(new PlacementScene(view.rules())),
          random_(kit::makeButton(tr("Random"), Qt::CTRL | Qt::Key_R)),
          randomRest_(kit::makeButton(tr("Random for the rest"))),
          start_(kit::makeMainButton(placesFirst() ? tr("Done", "placing ships") : tr("Start battle"))),
          turn_(kit::makeButton(tr("Turn ship"))), undo_(kit::makeLink(tr("Undo"))),
          clear_(kit::makeLink(tr("Clear"))), cache_(caches.get<battleship::OddsCache>())
    {
        auto* grid = new board::BoardView(scene_, tr("Your fleet"));
        grid->setAccessibleDescription(
            tr("Enter takes a ship and puts it down, R turns it, Page Down takes another."));
        addButtons(grid);

        const ShipHandler* handler = &scene_->handler();
        connect(handler, &ShipHandler::handChanged, this, &PlacementPage::showHand);
        connect(handler, &ShipHandler::refused, this, [this](int slot, battleship::PlacementFault fault) {
            const QString text = shipName(seatView().rules(), slot) + ": " + BattleshipWords::explain(fault);
            status().setDetail(text);
            if (scene_->handler().hand())
                refusal_ = text;
            emit soundRequested(kit::Sound::Refused);
        });
        connect(handler, &ShipHandler::draftProposed, &view, &control::BattleshipSeatView::setDraft);
        connect(&view, &control::BattleshipSeatView::draftChanged, this, [this] {
            showDraft();
            emit soundRequested(kit::Sound::Place);
        });
        connect(&view, &control::BattleshipSeatView::enemyFleetSealed, this, &PlacementPage::lookForHabit);
        connect(&view, &control::BattleshipSeatView::battleBegan, this, &kit::Page::outdated);
        showDraft();
        awaitFriend();
    }

private:
    void addButtons(QWidget* grid)
    {
        const battleship::Rules& rules = seatView().rules();
        const battleship::Draft empty(rules.fleet.size());
        const auto complete = [this](const battleship::Draft& around) {
            Random random = nextDraw();
            offer(battleship::completeFleet(seatView().rules(), around, random));
        };
        kit::onClick(random_, this, [complete, empty] { complete(empty); });
        kit::onClick(randomRest_, this, [this, complete] { complete(seatView().draft()); });
        QPushButton* clever = kit::onClick(kit::makeLink(tr("Place cleverly")), this, [this, rules] {
            offer(battleship::placeFleet(battleship::Level::Admiral, rules, nextDraw().nextSeed()));
        });
        clever->setToolTip(tr("As the admiral hides its own fleet"));
        // On a shared screen, one person's last fleet would be there for the other to see.
        const auto last = seatView().sharesScreen() ? std::nullopt : lastLayout(preferences_, rules);
        QPushButton* again =
            kit::onClick(kit::makeLink(tr("Last game's layout")), this, [this, last] { offer(last); });
        again->setEnabled(last.has_value());
        connectMainButton(*start_, [this] { start(); });
        side().addLayout(
            kit::makeColumn({randomRest_, random_, clever, again, kit::Gap{10}, start_}, {.spacing = 2}));
        again->setHidden(seatView().sharesScreen());

        const auto undo = [this] { stepThroughHistory(-1); };
        kit::onClick(turn_, scene_, &PlacementScene::turnCurrentShip)->setToolTip("R");
        kit::onClick(undo_, this, undo)
            ->setToolTip(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
        kit::onClick(clear_, this, [this, empty] { seatView().setDraft(empty); });
        new QShortcut(QKeySequence::Undo, this, this, undo);
        new QShortcut(QKeySequence::Redo, this, this, [this] { stepThroughHistory(+1); });
        boards().addLayout(kit::makeColumn(
            {{grid, 1}, kit::makeRow({kit::Stretch{}, turn_, undo_, clear_, kit::Stretch{}})}));

        controls_ = {grid, randomRest_, random_, clever, again, start_, turn_, undo_, clear_};
        for (QWidget* button : controls_.mid(1))
            button->setFocusPolicy(Qt::TabFocus); // After a click, R and Esc must still reach the board.
        setFocusChain({controls_.begin(), controls_.end()});
    }

    void stepThroughHistory(int direction)
    {
        if (current_ + direction < 0 || current_ + direction >= std::ssize(history_))
            return scene_->handler().letGo();
        current_ += direction;
        seatView().setDraft(battleship::Draft(history_[current_]));
    }

    void showDraft()
    {
        // Any layout but the one that was just stepped to ends the redoing.
        if (history_.empty() || history_[current_] != seatView().draft()) {
            history_.resize(++current_);
            history_.push_back(seatView().draft());
        }
        const int waiting = shipsInDock();
        const bool begun = waiting < seatView().rules().shipCount();
        randomRest_->setVisible(begun && waiting > 0);
        clear_->setEnabled(begun);
        start_->setEnabled(waiting == 0);
        undo_->setEnabled(current_ > 0);
        // Only the next step is in the accent colour. It takes no other's place, so that pressing Random
        // again and again never starts the battle.
        const QPushButton* next = waiting == 0 ? start_ : begun ? randomRest_ : random_;
        for (QPushButton* button : {random_, randomRest_, start_})
            button->setDefault(button == next);
        lookForHabit();
        scene_->handler().setDraft(seatView().draft());
    }

    void lookForHabit()
    {
        habit_.reset();
        habitJob_.cancel();
        const auto fleet = battleship::toFleet(seatView().draft());
        if (!fleet || !seatView().habitsLearned().styles)
            return;
        habitJob_.run(
            [ships = *fleet, rules = seatView().rules(), habits = seatView().habitsLearned(), cache = cache_](
                const std::stop_token& stop) { return habitBehind(ships, rules, habits, *cache, stop); },
            [this](std::optional<battleship::Haunt> habit) {
                habit_ = habit;
                if (habit)
                    showHand();
            });
    }

    void showHand()
    {
        using enum kit::StatusLine::Tone;
        const auto& hand = scene_->handler().hand();
        turn_->setEnabled(hand || scene_->handler().lastMoved());
        const QString refusal = std::exchange(refusal_, {});
        if (hand) {
            const bool across = hand->ship.orientation == battleship::Orientation::Horizontal;
            const bool overBoard =
                scene_->board().contains(hand->heldCell()) || scene_->board().contains(hand->ship.origin);
            const auto fault = overBoard ? scene_->handler().fault() : std::nullopt;
            const QString headline = across ? tr("In hand: %1, across.") : tr("In hand: %1, down.");
            const QString detail = fault ? BattleshipWords::explain(*fault)
                                   : overBoard
                                       ? tr("It fits here. Right-click, the wheel or R turns it.")
                                       : tr("Bring it onto the grid. Right-click, the wheel or R turns it.");
            return status().say(headline.arg(shipName(seatView().rules(), hand->slot)), detail,
                                fault ? Enemy : Player);
        }

        const int waiting = shipsInDock();
        const QString detail = refusal.isEmpty() ? advice() : refusal;
        if (habit_)
            status().say(tr("The admiral expects a layout like this."), detail, Enemy);
        else if (waiting == 0)
            status().say(tr("Your fleet is ready."), detail, Success);
        else if (seatView().sharesScreen())
            status().say(tr("%1, place your fleet: %n ship(s) to go.", nullptr, waiting)
                             .arg(nameOf(seatView().seat())),
                         detail);
        else
            status().say(tr("Place your fleet: %n ship(s) to go.", nullptr, waiting), detail);
    }

    // Drawn from the layout on show, so that each press gives another, also in a game just resumed.
    Random nextDraw() { return {seatView().ownSeed(), toText(seatView().draft()), layoutsDrawn_++}; }

    void offer(const std::optional<battleship::Fleet>& fleet)
    {
        if (fleet)
            return seatView().setDraft(battleship::toDraft(*fleet));
        scene_->handler().letGo();
        emit soundRequested(kit::Sound::Refused);
    }

    void start()
    {
        const auto fleet = battleship::toFleet(seatView().draft());
        if (!fleet) {
            status().setDetail(tr("Place all your ships first, or press Random."));
            emit soundRequested(kit::Sound::Refused);
            return;
        }
        if (!seatView().sharesScreen())
            rememberLayout(preferences_, seatView().rules(), *fleet);
        seatView().confirmFleet();
        if (seatView().placing() && isComputer(seatView().opponent()))
            status().setDetail(tr("The computer is placing its ships…"));
        awaitFriend();
    }

    // Over a network a confirmed fleet is sealed, and can no longer be moved.
    void awaitFriend()
    {
        if (!isRemote(seatView().opponent()) || !seatView().placing() || seatView().awaited() ||
            shipsInDock() > 0)
            return;
        scene_->handler().letGo();
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        setFocusProxy(nullptr);
        if (hadFocus)
            setFocus();
        for (QWidget* control : std::as_const(controls_))
            control->setEnabled(false);
        for (QShortcut* shortcut : findChildren<QShortcut*>())
            shortcut->setEnabled(false);
        status().say(tr("Your fleet is ready."),
                     tr("The battle begins when %1 is ready too.").arg(nameOf(opponentOf(seatView().seat()))),
                     kit::StatusLine::Tone::Success);
    }

    QString advice() const
    {
        if (habit_)
            return BattleshipWords::describe(*habit_) + ' ' + tr("Try something new.");
        if (shipsInDock() == 0 && placesFirst())
            return tr("Press Done to hide it, then hand over.");
        if (shipsInDock() == 0)
            return tr("Start the battle, or move any ship first.") + ' ' + tr("A click turns a placed ship.");
        switch (battleship::checkFit(seatView().rules(), seatView().draft())) {
        case battleship::Fit::Fits: break;
        case battleship::Fit::CannotFit:
            return tr("There is no room left for the ships in the dock. Move some ships.");
        case battleship::Fit::TooCrowded:
            return tr("The board is too crowded to find room for the rest. Move some ships.");
        }
        const QString next = tr("Drag ships from the dock onto the grid, or press Enter to take one.");
        return battleship::isEmpty(seatView().draft()) ? next
                                                       : next + ' ' + tr("A click turns a placed ship.");
    }

    int shipsInDock() const
    {
        return static_cast<int>(
            std::ranges::count_if(seatView().draft(), [](const auto& ship) { return !ship; }));
    }

    /// Of two people.
    bool placesFirst() const { return seatView().sharesScreen() && seatView().seat() == Seat::First; }

    kit::Preferences& preferences_;
    PlacementScene* scene_;
    QWidgetList controls_; ///< The board, then the buttons, in the order of Tab.
    QPushButton* random_;
    QPushButton* randomRest_;
    QPushButton* start_;
    QPushButton* turn_;
    QPushButton* undo_;
    QPushButton* clear_;
    std::vector<battleship::Draft> history_; ///< The layouts so far, for undo and redo.
    int current_ = -1;                       ///< Which of them is on show.
    std::uint64_t layoutsDrawn_ = 0;
    QString refusal_; ///< Stays on show when the refused ship has gone back.
    std::shared_ptr<battleship::OddsCache> cache_;
    std::optional<battleship::Haunt> habit_; ///< By which the admiral would know the layout on show.
    control::BackgroundJob habitJob_;
};

} // namespace

kit::Page* makePlacementPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                             control::Caches& caches)
{
    return new PlacementPage(view, preferences, caches);
}

} // namespace gridfire::ui::battleship_view
