#pragma once

#include "common/random.h"
#include "ui/shell/main_window.h"

namespace gridfire::control {
class BattleshipSeatView;
class WarSeatView;
} // namespace gridfire::control

namespace gridfire::test {

/// Plays either game by typing into the main window, knowing only what the person's seat may know.
class KeyboardPlayer {
public:
    KeyboardPlayer(ui::shell::MainWindow& window, Seed seed)
        : window_(window), random_(seed, "keyboard player")
    {
    }

    /// Makes one move, or agrees to the question on show. Does nothing where no move is the person's to make.
    void play();

private:
    void place(const control::BattleshipSeatView& match);
    void fire(const control::BattleshipSeatView& match);
    void command(const control::WarSeatView& match);
    void actAt(Cell cell) const;
    void press(int key, Qt::KeyboardModifiers modifiers = {}, const QString& text = {}) const;

    ui::shell::MainWindow& window_;
    Random random_;
};

} // namespace gridfire::test
