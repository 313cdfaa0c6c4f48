#include "ui/player/keyboard_player.h"

#include "battleship/play/battleship_seat_view.h"
#include "common/text.h"
#include "war/ai/player.h"
#include "war/play/war_seat_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>

namespace gridfire::test {
namespace {

void agree(const QMessageBox& question)
{
    for (QAbstractButton* button : question.buttons()) {
        if (question.buttonRole(button) == QMessageBox::AcceptRole)
            return button->click();
    }
}

} // namespace

void KeyboardPlayer::play()
{
    if (const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
        return agree(*question);
    window_.activateWindow();
    const control::Match* match = window_.controller().match();
    if (match == nullptr || match->over() || match->computerToMove() ||
        !window_.controller().view()->awaited() || !window_.isActiveWindow())
        return;
    window_.centralWidget()->setFocus();
    if (const auto* battle = dynamic_cast<const control::BattleshipSeatView*>(window_.controller().view()))
        battle->placing() ? place(*battle) : fire(*battle);
    else
        command(dynamic_cast<const control::WarSeatView&>(*window_.controller().view()));
}

void KeyboardPlayer::place(const control::BattleshipSeatView& match)
{
    constexpr int kShipsByHand = 6; // On average, before Random does the rest.
    if (battleship::toFleet(match.draft())) {
        press(Qt::Key_Return, Qt::ControlModifier);
    } else if (random_.below(kShipsByHand) == 0) {
        press(Qt::Key_R, Qt::ControlModifier);
    } else {
        const BoardSize board = match.rules().board;
        actAt(board.cellAt(random_.below(board.area())));
        press(Qt::Key_Return);
        press(Qt::Key_Escape);
    }
}

void KeyboardPlayer::fire(const control::BattleshipSeatView& match)
{
    const auto map = match.observation().enemyWaters;
    std::vector<Cell> open;
    for (const Cell cell : match.rules().board.cells()) {
        if (map.isOpen(cell))
            open.push_back(cell);
    }
    actAt(random_.pick(open));
}

void KeyboardPlayer::command(const control::WarSeatView& match)
{
    if (!match.personToMove())
        return;
    const int movesBefore = window_.controller().match()->record().moveCount();
    const war::Move order =
        war::chooseOrders(war::Player::Recruit, match.observation(), random_.nextSeed()).at(0);
    press(Qt::Key_Escape); // Skips the showing of the enemy's turn.
    if (const auto* build = std::get_if<war::Build>(&order)) {
        press(Qt::Key_1 + static_cast<int>(build->type));
    } else if (const auto* march = std::get_if<war::March>(&order)) {
        actAt(march->from);
        actAt(march->to);
    } else if (const auto* attack = std::get_if<war::Attack>(&order)) {
        actAt(attack->from);
        actAt(attack->target);
    }
    if (window_.controller().match()->record().moveCount() == movesBefore)
        press(Qt::Key_Return, Qt::ControlModifier);
}

void KeyboardPlayer::actAt(Cell cell) const
{
    for (const char character : toText(cell))
        press(character, {}, QChar(character));
    press(Qt::Key_Return);
}

// Straight to the widget: through the window, Qt would let the computer and the disk act between the keys.
void KeyboardPlayer::press(int key, Qt::KeyboardModifiers modifiers, const QString& text) const
{
    QKeyEvent event(QEvent::KeyPress, key, modifiers, text);
    if (QWidget* focus = window_.focusWidget())
        QCoreApplication::sendEvent(focus, &event);
}

} // namespace gridfire::test
