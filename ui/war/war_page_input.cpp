// How the page takes clicks and keys.

#include "ui/board/board_view.h"
#include "ui/board/keys.h"
#include "ui/war/commander.h"
#include "ui/war/field/playback.h"
#include "ui/war/field/war_settings.h"
#include "ui/war/panel/side_panel.h"
#include "ui/war/war_page.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

#include <functional>

namespace gridfire::ui::war_view {

void WarPage::connectInput()
{
    const auto command = [this]<class Sender, class Answer, class... Arguments>(
                             const Sender* sender, auto signal, Answer (Commander::*order)(Arguments...)) {
        connect(sender, signal, this, [this, order](Arguments... arguments) {
            if (readyForOrder())
                std::invoke(order, commander_, arguments...);
        });
    };
    command(scene_, &board::BoardScene::cellActivated, &Commander::activate);
    command(scene_, &board::BoardScene::cellActivatedSecondary, &Commander::activateSecondary);
    command(scene_, &board::BoardScene::cancelled, &Commander::deselect);
    command(&panel_->shop(), &Shop::buildRequested, &Commander::build);
    command(&panel_->shop(), &Shop::upgradeRequested, &Commander::upgrade);
    command(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &Commander::undo);

    const OrderBar* bar = &panel_->orders();
    command(bar, &OrderBar::marchOnRequested, &Commander::marchOn);
    command(bar, &OrderBar::undoRequested, &Commander::undo);
    connect(bar, &OrderBar::nextUnitRequested, this, &WarPage::selectNextUnit);
    connect(bar, &OrderBar::threatsToggled, this, &WarPage::toggleThreats);
    connect(bar, &OrderBar::endTurnRequested, this, &WarPage::requestEndTurn);
    auto* end = new QShortcut(this);
    end->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    end->setAutoRepeat(false);
    connect(end, &QShortcut::activated, this, &WarPage::requestEndTurn);

    connect(scene_, &board::BoardScene::pointedCellChanged, this, &WarPage::presentBoard);
    connect(commander_, &Commander::changed, this, &WarPage::presentBoard);
    connect(commander_, &Commander::said, this, &WarPage::tell);
    connect(commander_, &Commander::refused, this, [this](const QString& reason) {
        tell(reason);
        emit soundRequested(kit::Sound::Refused);
    });
}

// The letters are those that name no column, in the Latin alphabet or on the same key in the Cyrillic. R does
// (К), but turning a block is harmless.
void WarPage::keyPressEvent(QKeyEvent* event)
{
    const auto order = [this](const auto& give) {
        if (readyForOrder())
            give();
    };
    const auto build = [&](war::UnitType type) {
        if (!event->isAutoRepeat())
            order([&] { commander_->build(type); });
    };
    const bool command =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    switch (command ? Qt::Key_unknown : board::latinKey(*event)) {
    case Qt::Key_1: return build(war::UnitType::Soldier);
    case Qt::Key_2: return build(war::UnitType::Tank);
    case Qt::Key_3: return build(war::UnitType::Artillery);
    case Qt::Key_N: return selectNextUnit();
    case Qt::Key_V:
        return order([this] { scene_->moveCursor(commander_->nextTarget(scene_->cursorCell())); });
    case Qt::Key_X: return toggleThreats();
    case Qt::Key_M: return order([this] { commander_->marchOn(); });
    case Qt::Key_R: return order([this] { commander_->turnBlock(); });
    case Qt::Key_Escape: return order([this] { commander_->deselect(); });
    case Qt::Key_Delete: return order([this] { commander_->cancelStandingOrder(scene_->cursorCell()); });
    default: kit::Page::keyPressEvent(event);
    }
}

bool WarPage::readyForOrder()
{
    const bool ready = commanding_;
    skipping_ = !ready && !match_.watchedOnly();
    playback_->skip();
    return ready;
}

void WarPage::selectNextUnit()
{
    if (const auto cell = readyForOrder() ? commander_->selectNext() : std::nullopt) {
        scene_->moveCursor(*cell);
        board_->setFocus();
    }
}

void WarPage::toggleThreats()
{
    preferences_.set(kThreatsSetting, !preferences_.get(kThreatsSetting));
}

void WarPage::requestEndTurn()
{
    // The computer can answer between the two halves of a double click.
    if (sinceEndTurn_.isValid() && sinceEndTurn_.elapsed() < QApplication::doubleClickInterval())
        return;
    if (readyForOrder())
        endTurn();
    sinceEndTurn_.start();
}

// The warning comes before the standing orders, which would close the Build phase, and again after them if
// they have brought more units into range. It is no dialog, so that heeding it costs no click.
void WarPage::endTurn()
{
    const auto armed = [this] { return war::unitsThatCanAttack(match_.observation()); };
    const war::CellSet waived = warnedOf_;
    if ((armed() - waived).empty() && !commander_->marchOn())
        return;
    if ((armed() - waived).empty()) {
        commander_->endTurn();
        return;
    }
    warnedOf_ = armed();
    news_ =
        tr("%n unit(s) can still attack. To end the turn anyway, press again.", nullptr, warnedOf_.size());
    present();
    emit soundRequested(kit::Sound::Refused);
}

} // namespace gridfire::ui::war_view
