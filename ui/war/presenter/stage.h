#pragma once

#include "ui/kit/widgets/status_line.h"
#include "war/play/war_seat_view.h"

namespace gridfire::ui::war_view {

/// Where the screen stands, which can lag behind the game.
///
///     Waiting, Watching, Skipping ──▶ Commanding ⇄ Warned ──▶ Concluding ──▶ Waiting, HandedOver or Over
enum class Stage {
    Waiting,    ///< The enemy is to move, and there is nothing to show yet.
    Watching,   ///< The enemy's turn is being played back.
    Skipping,   ///< The player has asked to see no more of the enemy's turn.
    Commanding, ///< The player's turn: input gives orders.
    Warned,     ///< As Commanding, but End turn has just told of unused attacks and will not again.
    Concluding, ///< The player's last orders are still on show.
    HandedOver, ///< The other person has the screen now, and this presenter shows no more.
    Spectating, ///< The computer has both seats.
    Over,
};

constexpr bool takesOrders(Stage stage)
{
    return stage == Stage::Commanding || stage == Stage::Warned;
}

QString headline;
QString detail;
Mood mood = Mood::Calm;
};

/// `delegated` says that the general has the command.
kit::StatusLine::Message statusAt(Stage stage, const control::WarSeatView& seat, const QString& news,
                                  bool delegated);

/// What a button has asked for, and the next click or press will settle.
enum class Pending { Nothing, Advance, RallyFlag, Volley };

/// What the buttons that run a turn offer.
struct Controls {
    bool commanding = false; ///< Otherwise End turn becomes Skip.
    bool canSkip = false;    ///< Not while a friend is still thinking.
    bool warned = false;
    bool unitsWaiting = false;
    bool canMarchOn = false;
    bool canUndo = false;
    bool threatsShown = false;
    bool hasUnits = false;
    bool hasBase = false;
    bool canFire = false;
    Pending pending = Pending::Nothing;
    bool delegated = false; ///< The general has the command.
    bool aided = true;      ///< The general may be asked.

    // What decides which of them are on show.
    bool lesson = false; ///< One of the first missions, which show no more than they need.
    bool severalWaiting = false;
    bool enemyInSight = false;
    bool partSelected = false; ///< Several units, but not all.
    bool hasGroup = false;     ///< Several units are selected, or the army is too large to move one by one.
    bool recruiting = false;   ///< A unit is about to be built, or the rally flag stands.
};

} // namespace gridfire::ui::war_view
