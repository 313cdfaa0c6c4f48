#pragma once

#include "net/nearby/avahi.h"
#include "net/nearby/nearby_game.h"

namespace gridfire::net::nearby {

/// Lists a game on the local network for as long as it lives, whenever Avahi runs.
class Advertisement : public QObject {
    Q_OBJECT

public:
    explicit Advertisement(Game game);

private slots:
    void followServer(int state);
    void followGroup(int state);

private:
    /// Takes back what is listed, and lists the game under a new service name.
    void publish();
    void addService();

    QString group_; ///< The path of Avahi's object that holds the service.
    int attempt_ = 0;
    Game game_;
    Avahi avahi_;
};

} // namespace gridfire::net::nearby
