#include "ui/battleship/placement_page.h"

#include "battleship/ai/placement.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/placement_scene.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/board/board_view.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace gridfire::ui::battleship_view {

PlacementPage::PlacementPage(control::BattleshipMatch& match, kit::Preferences& preferences)
    : MatchPage(match), preferences_(preferences), scene_(new PlacementScene(match.rules()))
{
    auto* view = new board::BoardView(scene_, tr("Your fleet"));
    view->setAccessibleDescription(
        tr("Enter takes a ship and puts it down, R turns it, Page Down takes another."));
    boards().addWidget(view);
    std::vector<QWidget*> chain = addButtons();
    chain.insert(chain.begin(), view);
    setFocusChain(chain);

    const ShipHandler* handler = &scene_->handler();
    connect(handler, &ShipHandler::handChanged, this, &PlacementPage::showHand);
    connect(handler, &ShipHandler::refused, this, &PlacementPage::showRefusal);
    connect(handler, &ShipHandler::draftProposed, &match, &control::BattleshipMatch::setDraft);
    connect(&match, &control::BattleshipMatch::draftChanged, this, [this] {
        showDraft();
        emit soundRequested(kit::Sound::Place);
    });
    connect(&match, &control::BattleshipMatch::battleBegan, this, &kit::Page::outdated);
    showDraft();
}

std::vector<QWidget*> PlacementPage::addButtons()
{
    std::vector<QWidget*> buttons;
    const auto add = [&](const QString& text, const QKeySequence& shortcut, auto action) {
        QPushButton* button = kit::makeButton(text, shortcut);
        button->setFocusPolicy(Qt::TabFocus); // After a click, R and Esc must still reach the board.
        connect(button, &QPushButton::clicked, this, action);
        side().addWidget(button);
        buttons.push_back(button);
        return button;
    };
    const battleship::Draft empty(match().rules().fleet.size());
    const auto last = lastLayout(preferences_, match().rules());

    add(tr("Random"), Qt::CTRL | Qt::Key_R, [this, empty] { placeAtRandom(empty); });
    randomRest_ = add(tr("Random for the rest"), {}, [this] { placeAtRandom(match().draft()); });
    add(tr("Place cleverly"), {}, &PlacementPage::placeCleverly)
        ->setToolTip(tr("As the admiral hides its own fleet"));
    add(tr("Last game's layout"), {}, [this, last] {
        match().setDraft(battleship::toDraft(*last));
    })->setEnabled(last.has_value());
    clear_ = add(tr("Clear"), {}, [this, empty] { match().setDraft(empty); });
    side().addStretch();
    start_ = add(tr("Start battle"), {}, &PlacementPage::start);
    start_->setDefault(true);

    // Not the button's own shortcut: with the button disabled, the keys still have to say why.
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QShortcut::activated, this, &PlacementPage::start);
    start_->setToolTip(shortcut->key().toString(QKeySequence::NativeText));
    return buttons;
}

int PlacementPage::shipsInDock() const
{
    return static_cast<int>(std::ranges::count_if(match().draft(), [](const auto& ship) { return !ship; }));
}

void PlacementPage::showDraft()
{
    const bool anyPlaced = shipsInDock() < match().rules().shipCount();
    randomRest_->setEnabled(anyPlaced && shipsInDock() > 0);
    clear_->setEnabled(anyPlaced);
    start_->setEnabled(shipsInDock() == 0);
    scene_->handler().setDraft(match().draft());
}

void PlacementPage::showHand()
{
    const auto& hand = scene_->handler().hand();
    if (!hand) {
        const int waiting = shipsInDock();
        if (waiting == 0)
            status().setHeadline(tr("Your fleet is ready."), kit::StatusLine::Tone::Success);
        else
            status().setHeadline(tr("Place your fleet: %n ship(s) to go.", nullptr, waiting));
        status().setDetail(refusal_.isEmpty() ? advice() : std::exchange(refusal_, {}));
        return;
    }

    refusal_.clear();
    const QString ship = shipName(shipClassOf(match().rules(), hand->slot));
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
    const QString text =
        QString("%1: %2").arg(shipName(shipClassOf(match().rules(), slot)), BattleshipWords::explain(fault));
    status().setDetail(text);
    if (scene_->handler().hand())
        refusal_ = text;
    emit soundRequested(kit::Sound::Refused);
}

QString PlacementPage::advice() const
{
    if (shipsInDock() == 0)
        return tr("Start the battle, or move any ship first.");
    switch (battleship::checkFit(match().rules(), match().draft())) {
    case battleship::Fit::Fits: break;
    case battleship::Fit::CannotFit:
        return tr("There is no room left for the ships in the dock. Move some ships.");
    case battleship::Fit::TooCrowded:
        return tr("The board is too crowded to find room for the rest. Move some ships.");
    }
    return tr("Drag ships from the dock onto the grid, or press Enter to take one.");
}

// Drawn from the layout on show, so that each press gives another, also in a game just resumed.
Random PlacementPage::nextDraw()
{
    return {match().personSeed(), toText(match().draft()), layoutsDrawn_++};
}

void PlacementPage::placeAtRandom(const battleship::Draft& around)
{
    Random random = nextDraw();
    offer(battleship::completeFleet(match().rules(), around, random));
}

void PlacementPage::placeCleverly()
{
    offer(battleship::placeFleet(battleship::Level::Admiral, match().rules(), nextDraw().nextSeed()));
}

void PlacementPage::offer(const std::optional<battleship::Fleet>& fleet)
{
    if (fleet) {
        match().setDraft(battleship::toDraft(*fleet));
    } else {
        scene_->handler().letGo();
        emit soundRequested(kit::Sound::Refused);
    }
}

void PlacementPage::start()
{
    const auto fleet = battleship::toFleet(match().draft());
    if (!fleet) {
        status().setDetail(tr("Place all your ships first, or press Random."));
        emit soundRequested(kit::Sound::Refused);
        return;
    }
    rememberLayout(preferences_, match().rules(), *fleet);
    match().beginBattle();
}

} // namespace gridfire::ui::battleship_view
