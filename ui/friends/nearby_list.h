#pragma once

#include "net/nearby/browser.h"
#include "ui/friends/friend_game.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace gridfire::ui::friends {

/// The games on offer on the local network, if there are any.
class NearbyList : public QWidget {
    Q_OBJECT

public:
    explicit NearbyList(FriendGames games);

    std::optional<net::nearby::Game> chosen() const;
    /// Says how games come to be listed, or why none can be.
    QLabel* makeExplanation();

signals:
    void activated();

private:
    QString describe(const net::nearby::Game& listing) const;
    void refresh();

    FriendGames games_;
    net::nearby::Browser browser_;
    std::vector<net::nearby::Game> listed_;
    QListWidget* list_;
};

} // namespace gridfire::ui::friends
