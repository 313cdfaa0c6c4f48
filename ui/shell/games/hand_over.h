#pragma once

#include "control/game_controller.h"
#include "control/other_windows.h"

namespace gridfire::ui::shell {

class MainWindow;

/// Moves games between the windows of one data folder, so that each has one window and none is left without.
class HandOver : public QObject {
public:
    enum class Wish {
        Take, ///< If the other window cannot give it up, that one shows it.
        ShowThere,
        TakePort, ///< Only with the other games that it hosts on the same port. Nothing is shown.
    };

    HandOver(MainWindow& window, control::OtherWindows& others);

    /// From now on the window takes every network game that has none.
    void begin();
    /// Calls `then` at once unless another window holds the game. If that window shows it, it also opens
    /// `argument`, a text or a file.
    void ask(const storage::GameKey& key, Wish wish, const QString& argument,
             std::function<void(bool free)> then);
    /// Asks any window that hosts games there to give them up.
    void askForPort(quint16 port, const std::function<void()>& then);
    bool asking() const { return asking_; }

private:
    QJsonObject answer(const QJsonObject& question);
    bool giveUp(const storage::GameKey& key);

    MainWindow& window_;
    control::GameController& controller_;
    control::OtherWindows& others_;
    bool asking_ = false;
};

} // namespace gridfire::ui::shell
