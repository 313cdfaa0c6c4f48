#include "ui/battleship/placement_page.h"

#include "battleship/ai/placement.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/placement_scene.h"
#include "ui/battleship/statistics/habit_note.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/board/board_view.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace gridfire::ui::battleship_view {

PlacementPage::PlacementPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                             std::shared_ptr<battleship::OddsCache> cache)
    : MatchPage(view), preferences_(preferences), scene_(new PlacementScene(view.rules())),
      cache_(std::move(cache))
{
    auto* grid = new board::BoardView(scene_, tr("Your fleet"));
    grid->setAccessibleDescription(
        tr("Enter takes a ship and puts it down, R turns it, Page Down takes another."));
    auto* column = new QVBoxLayout;
    boards().addLayout(column);
    column->addWidget(grid, 1);
    column->addLayout(buttons_.toolRow());
    side().addLayout(buttons_.stepColumn());
    connectButtons();
    std::vector<QWidget*> chain = buttons_.tabOrder();
    chain.insert(chain.begin(), grid);
    setFocusChain(chain);

    const ShipHandler* handler = &scene_->handler();
    connect(handler, &ShipHandler::handChanged, this, &PlacementPage::showHand);
    connect(handler, &ShipHandler::refused, this, &PlacementPage::showRefusal);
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

void PlacementPage::connectButtons()
{
    const auto onClick = [this](QPushButton* button, auto action) {
        connect(button, &QPushButton::clicked, this, action);
    };
    const battleship::Draft empty(seatView().rules().fleet.size());
    const auto last = seatView().sharesScreen() ? std::nullopt : lastLayout(preferences_, seatView().rules());
    // On a shared screen, one person's last fleet would be there for the other to see.
    buttons_.lastLayout->setHidden(seatView().sharesScreen());
    if (placesFirst())
        buttons_.start->setText(tr("Done"));
    buttons_.lastLayout->setEnabled(last.has_value());

    onClick(buttons_.random, [this, empty] { placeAtRandom(empty); });
    onClick(buttons_.randomRest, [this] { placeAtRandom(seatView().draft()); });
    onClick(buttons_.clever, &PlacementPage::placeCleverly);
    onClick(buttons_.lastLayout, [this, last] { offer(last); });
    onClick(buttons_.start, &PlacementPage::start);
    onClick(buttons_.turn, [this] { scene_->turnCurrentShip(); });
    onClick(buttons_.undo, [this] { stepThroughHistory(-1); });
    onClick(buttons_.clear, [this, empty] { seatView().setDraft(empty); });
    new QShortcut(QKeySequence::Undo, this, this, [this] { stepThroughHistory(-1); });
    new QShortcut(QKeySequence::Redo, this, this, [this] { stepThroughHistory(+1); });

    // Not the button's own shortcut: with the button disabled, the keys still have to say why.
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QShortcut::activated, this, &PlacementPage::start);
}

void PlacementPage::stepThroughHistory(int direction)
{
    if (current_ + direction < 0 || current_ + direction >= std::ssize(history_))
        return scene_->handler().letGo();
    current_ += direction;
    seatView().setDraft(battleship::Draft(history_[current_]));
}

int PlacementPage::shipsInDock() const
{
    return static_cast<int>(
        std::ranges::count_if(seatView().draft(), [](const auto& ship) { return !ship; }));
}

void PlacementPage::showDraft()
{
    // Any layout but the one that was just stepped to ends the redoing.
    if (history_.empty() || history_[current_] != seatView().draft()) {
        history_.resize(++current_);
        history_.push_back(seatView().draft());
    }
    buttons_.showProgress(seatView().rules().shipCount() - shipsInDock(), shipsInDock());
    buttons_.undo->setEnabled(current_ > 0);
    lookForHabit();
    scene_->handler().setDraft(seatView().draft());
}

void PlacementPage::lookForHabit()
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

void PlacementPage::showHand()
{
    const auto& hand = scene_->handler().hand();
    buttons_.turn->setEnabled(hand || scene_->handler().lastMoved());
    if (!hand) {
        const int waiting = shipsInDock();
        if (habit_)
            status().setHeadline(tr("The admiral expects a layout like this."), kit::StatusLine::Tone::Enemy);
        else if (waiting == 0)
            status().setHeadline(tr("Your fleet is ready."), kit::StatusLine::Tone::Success);
        else if (seatView().sharesScreen())
            status().setHeadline(
                tr("%1, place your fleet: %n ship(s) to go.", nullptr, waiting)
                    .arg(
                        opponents::profileOf(seatView().seats()[seatView().seat()], seatView().seat()).name));
        else
            status().setHeadline(tr("Place your fleet: %n ship(s) to go.", nullptr, waiting));
        status().setDetail(refusal_.isEmpty() ? advice() : std::exchange(refusal_, {}));
        return;
    }

    refusal_.clear();
    const QString ship = shipName(shipClassOf(seatView().rules(), hand->slot));
    const bool across = hand->ship.orientation == battleship::Orientation::Horizontal;
    const bool overBoard =
        scene_->board().contains(hand->heldCell()) || scene_->board().contains(hand->ship.origin);
    const auto fault = overBoard ? scene_->handler().fault() : std::nullopt;
    status().setHeadline((across ? tr("In hand: %1, across.") : tr("In hand: %1, down.")).arg(ship),
                         fault ? kit::StatusLine::Tone::Enemy : kit::StatusLine::Tone::Player);
    status().setDetail(fault       ? BattleshipWords::explain(*fault)
                       : overBoard ? tr("It fits here. Right-click, the wheel or R turns it.")
                                   : tr("Bring it onto the grid. Right-click, the wheel or R turns it."));
}

void PlacementPage::showRefusal(int slot, battleship::PlacementFault fault)
{
    const QString text = QString("%1: %2").arg(shipName(shipClassOf(seatView().rules(), slot)),
                                               BattleshipWords::explain(fault));
    status().setDetail(text);
    if (scene_->handler().hand())
        refusal_ = text;
    emit soundRequested(kit::Sound::Refused);
}

bool PlacementPage::placesFirst() const
{
    return seatView().sharesScreen() && seatView().seat() == Seat::First;
}

QString PlacementPage::advice() const
{
    if (habit_)
        return HabitNote::describe(*habit_) + ' ' + tr("Try something new.");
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
    return battleship::isEmpty(seatView().draft()) ? next : next + ' ' + tr("A click turns a placed ship.");
}

// Drawn from the layout on show, so that each press gives another, also in a game just resumed.
Random PlacementPage::nextDraw()
{
    return {seatView().ownSeed(), toText(seatView().draft()), layoutsDrawn_++};
}

void PlacementPage::placeAtRandom(const battleship::Draft& around)
{
    Random random = nextDraw();
    offer(battleship::completeFleet(seatView().rules(), around, random));
}

void PlacementPage::placeCleverly()
{
    offer(battleship::placeFleet(battleship::Level::Admiral, seatView().rules(), nextDraw().nextSeed()));
}

void PlacementPage::offer(const std::optional<battleship::Fleet>& fleet)
{
    if (fleet) {
        seatView().setDraft(battleship::toDraft(*fleet));
    } else {
        scene_->handler().letGo();
        emit soundRequested(kit::Sound::Refused);
    }
}

void PlacementPage::start()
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
void PlacementPage::awaitFriend()
{
    if (!isRemote(seatView().opponent()) || !seatView().placing() || seatView().awaited() ||
        shipsInDock() > 0)
        return;
    scene_->handler().letGo();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    if (hadFocus)
        setFocus();
    findChild<board::BoardView*>()->setEnabled(false);
    for (QWidget* button : buttons_.tabOrder())
        button->setEnabled(false);
    for (QShortcut* shortcut : findChildren<QShortcut*>())
        shortcut->setEnabled(false);
    const Seat other = opponentOf(seatView().seat());
    status().say(tr("Your fleet is ready."),
                 tr("The battle begins when %1 is ready too.")
                     .arg(opponents::profileOf(seatView().opponent(), other).name),
                 kit::StatusLine::Tone::Success);
}

} // namespace gridfire::ui::battleship_view
