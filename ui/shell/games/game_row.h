#pragma once

#include "control/match.h"
#include "control/session/session.h"
#include "storage/disk/unfinished_files.h"
#include "ui/kit/theme/art.h"

#include <QAbstractButton>

namespace gridfire::ui::shell {

/// One game of "Your games": a button that continues it, and has a menu.
class GameRow : public QAbstractButton {
    Q_OBJECT

public:
    /// In the order of the list.
    enum class Wait { FriendForYou, GameForYou, YouForFriend };

    GameRow(const kit::Art& art, QWidget* parent);

    /// `session` is null unless this window runs the game over a network.
    void present(const storage::UnfinishedGame& game, const control::Session* session, const QString& news);

    const storage::Record& record() const { return *game_.record; }
    Wait wait() const { return wait_; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void endRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Made when it is first needed, since that replays the game.
    const control::Match& match();
    const control::SeatView& ownView() { return match().viewOf(viewingSeat(record().seats)); }
    std::pair<Wait, QString> state(const control::Session* session);
    static QString age(const QDateTime& time);
    void paintPicture(QPainter& painter, const QRect& square);
    QRect menuArea() const;
    void showMenu(QPoint place);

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

} // namespace gridfire::ui::shell
