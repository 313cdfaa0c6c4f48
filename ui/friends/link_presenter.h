#pragma once

#include "control/game_controller.h"
#include "ui/friends/friend_game.h"
#include "ui/friends/link_bar.h"
#include "ui/kit/widgets/sound.h"

#include <QPointer>

class QMainWindow;

namespace gridfire::ui::friends {

/// Gives the window a LinkBar for as long as its game is played over a network, and keeps that up to date.
class LinkPresenter : public QObject {
    Q_OBJECT

public:
    LinkPresenter(FriendGames games, QMainWindow& window, control::GameController& controller);

    /// In the current language.
    void rebuildBar();

    bool canAbandon() const;
    void askToAbandon();

    /// Asks for a rematch, or agrees to one. Other rules are shown first.
    void askRematch();

    /// Whether the game is on hold, or has ended with no result, so that its page can take no moves.
    bool halted() const;

signals:
    void alerted(gridfire::ui::kit::Sound sound);
    void soundRequested(gridfire::ui::kit::Sound sound);
    /// canAbandon() or halted() may be different.
    void changed();

private:
    void followMatch();
    void followSession();
    void watchTurn();
    void showChat(const storage::ChatLine& line);
    void refresh();
    void askForAddress();
    LinkNews news() const;
    LinkNews newsOfNoResult() const;
    LinkNews newsOfOlderSave() const;
    LinkNews newsOfFriend() const;
    LinkNews newsOfBreak() const;
    const FriendGame& gameOf(const net::Offer& offer) const;
    QString friendName() const;
    ChatLine lineOf(const storage::ChatLine& line) const;

    FriendGames games_;
    QMainWindow& window_;
    control::GameController& controller_;
    QPointer<control::Session> session_;
    LinkBar* bar_ = nullptr;
    QString unwritable_; ///< Where saving failed last.
    bool friendsTurn_ = false;
    bool rematchOffered_ = false;
};

} // namespace gridfire::ui::friends
