#pragma once

#include "control/session/remote_driver.h"
#include "war/play/war_match.h"

namespace gridfire::control {

class WarRemote : public RemoteDriver {
public:
    WarRemote(WarMatch& match, net::Peer& peer) : RemoteDriver(match, peer), match_(match) {}

    void speak(storage::Record& record) override;
    void hear(const net::Message& message, storage::Record& record) override;
    bool ended() const override { return RemoteDriver::ended() || match_.drawn(); }

private:
    void sendFirmOrders(storage::Record& record);
    void takeOrders(const net::Orders& orders, storage::Record& record);
    void takeLuck(const net::Number& number, storage::Record& record);
    void takeSurrender(const net::Surrender& surrender, storage::Record& record);
    void play(const war::Move& move, storage::Record& record);

    WarMatch& match_;
    bool heardSurrender_ = false;
};

} // namespace gridfire::control
