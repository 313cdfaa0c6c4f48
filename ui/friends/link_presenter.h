#pragma once

#include "control/game_controller.h"
#include "ui/friends/chat_box.h"
#include "ui/kit/widgets/sound.h"

#include <QPointer>

class QMainWindow;

namespace gridfire::ui::friends {

class LinkBar;
struct LinkNews;

/// Gives the window a LinkBar and a ChatBox while its game is played over a network, and keeps them up to
/// date.
class LinkPresenter : public QObject {
    Q_OBJECT

public:
    LinkPresenter(QMainWindow& window, control::GameController& controller);

    /// In the current language.
    void rebuildBar();
    /// The bar does not belong under the replay of another game.
    void suitPage(const std::optional<storage::Record>& shown);

    bool canAbandon() const;

    /// Asks for a rematch, or agrees to one. Other rules are shown first.
    void askRematch();

    /// Whether the game is on hold, or has ended with no result, so that its page can take no moves.
    bool halted() const;

signals:
    void abandonRequested();
    void pasteRequested();
    void alerted(gridfire::ui::kit::Sound sound);
    void soundRequested(gridfire::ui::kit::Sound sound);
    /// canAbandon() or halted() may be different.
    void changed();

private:
    void followMatch();
    void watchTurn();
    void showChat(const storage::ChatLine& line);
    void refresh();
    QString presence() const;
    LinkNews news() const;
    LinkNews newsOfNoResult() const;
    LinkNews newsOfOlderSave() const;
    LinkNews newsOfFriend() const;
    LinkNews newsOfBreak() const;
    LinkNews newsOfLetters() const;
    QString whatIsUnsent(bool byHand) const;
    QString friendName() const;
    QString spoken(const storage::ChatLine& line) const;

    QMainWindow& window_;
    control::GameController& controller_;
    QPointer<control::Session> session_;
    LinkBar* bar_ = nullptr;
    QPointer<ChatBox> chat_;
    QString unread_; ///< The friend's latest line, if it came to a page with no room for the conversation.
    QString unwritable_; ///< Where saving failed last.
    bool friendsTurn_ = false;
    bool rematchOffered_ = false;
};

} // namespace gridfire::ui::friends
