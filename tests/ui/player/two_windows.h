#pragma once

#include "ui/support/game_window.h"

class QLineEdit;

namespace gridfire::test {

/// Runs the event loop until it holds; fatal if it never does.
void waitUntil(const char* what, const std::function<bool()>& holds);

/// The visible text field of that accessible name, in the page or the dialog that is in front.
QLineEdit& fieldOf(const GameWindow& game, const QString& name);

/// What the bar under the game says of the link. Empty if there is no bar.
QString linkStateOf(const GameWindow& game);

/// Ann's window and Bob's, each with files of its own, which meet on the loopback address.
struct TwoWindows {
    explicit TwoWindows(const QString& hostName = "Ann", const QString& guestName = "Bob");

    /// Ann hosts with these arguments, and Bob has the offer on his screen.
    void invite(const QStringList& game, const QStringList& both = {});
    /// Bob accepts, and the link is up.
    void accept() const;
    /// Both lay their fleets out at random, and the battle begins.
    void placeFleets() const;

    GameWindow host;
    GameWindow guest;
};

} // namespace gridfire::test
