#pragma once

#include "control/game_controller.h"
#include "ui/kit/theme/art.h"

#include <QAbstractButton>
#include <QContextMenuEvent>
#include <QTimer>

class QBoxLayout;
class QScrollArea;

namespace gridfire::ui::shell {

class Launcher;
class MainWindow;

/// One game of "Your games": a button that continues it, and has a menu.
class GameRow : public QAbstractButton {
    Q_OBJECT

public:
    /// In the order of the list.
    enum class Wait { FriendForYou, GameForYou, YouForFriend };

    GameRow(Launcher& launcher, const kit::Art& art, QWidget* parent);

    /// `session` is null unless this window runs the game over a network.
    void present(const storage::UnfinishedGame& game, const control::Session* session, const QString& news);

    const storage::Record& record() const { return *game_.record; }
    Wait wait() const { return wait_; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override { showMenu(event->pos()); }

private:
    /// Made when it is first needed, since that replays the game.
    const control::Match& match();
    const control::SeatView& ownView() { return match().viewOf(viewingSeat(record().seats)); }
    std::pair<Wait, QString> state(const control::Session* session);
    void paintPicture(QPainter& painter, const QRect& square);
    QRect menuArea() const;
    void showMenu(QPoint place);

    Launcher& launcher_;
    const kit::Art& art_;
    storage::UnfinishedGame game_;
    std::unique_ptr<control::Match> match_;
    Wait wait_ = Wait::GameForYou;
    bool friendIsThere_ = false;
    QString title_;
    QString state_;
    QString kind_;
    QString age_;
    QString news_;
};

/// "Your games": a row for each unfinished game, those that wait for the player first. It hides itself when
/// there is none. Tab stops at one row, and the arrow keys lead to the others.
class GameList : public QWidget {
    Q_OBJECT

public:
    GameList(MainWindow& window, QWidget* parent);

    /// From the top.
    const std::vector<GameRow*>& rows() const { return order_; }

protected:
    bool eventFilter(QObject* row, QEvent* event) override;

private:
    void refresh();
    void arrange(std::vector<GameRow*> order);
    void letTabStopAt(GameRow* stop);

    MainWindow& window_;
    kit::Art art_;
    QBoxLayout* column_;
    QScrollArea* scroller_;
    std::map<storage::GameKey, GameRow*> rows_;
    std::vector<GameRow*> order_;
    QTimer soon_;
    QTimer clock_;
};

} // namespace gridfire::ui::shell
