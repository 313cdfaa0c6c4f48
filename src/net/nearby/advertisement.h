#pragma once

#include "net/nearby/avahi.h"
#include "net/nearby/nearby_game.h"

namespace gridfire::net::nearby {

/// Lists a game on the local network for as long as it lives. Where Avahi does not run, it does nothing.
class Advertisement {
public:
    explicit Advertisement(Game game);

private:
    void addTo(const QString& group);

    Game game_;
    Avahi avahi_;
};

} // namespace gridfire::net::nearby
