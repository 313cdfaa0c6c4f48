#pragma once

#include "control/game_controller.h"
#include "ui/friends/link_bar.h"
#include "ui/kit/widgets/sound.h"

#include <QPointer>

class QMainWindow;

namespace gridfire::ui::friends {

/// Gives the window a LinkBar for as long as its game is played over a network, and keeps that up to date.
class Sitting : public QObject {
    Q_OBJECT

public:
    Sitting(QMainWindow& window, control::GameController& controller);

    /// In the current language.
    void rebuildBar();

    bool canAbandon() const;
    void askToAbandon();

    /// Whether the game has ended with no result, so that its page can take no more moves.
    bool cutShort() const;

signals:
    void alerted(gridfire::ui::kit::Sound sound);
    void soundRequested(gridfire::ui::kit::Sound sound);
    /// canAbandon() or cutShort() may be different.
    void changed();

private:
    void followMatch();
    void followSession();
    void watchTurn();
    void hear(const control::ChatLine& line);
    void refresh();
    void askForAddress();
    LinkNews news() const;
    QString friendName() const;
    ChatLine lineOf(const control::ChatLine& line) const;

    QMainWindow& window_;
    control::GameController& controller_;
    QPointer<control::Session> session_;
    LinkBar* bar_ = nullptr;
    bool friendsTurn_ = false;
    bool rematchOffered_ = false;
};

} // namespace gridfire::ui::friends
