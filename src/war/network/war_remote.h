#pragma once

#include "control/session/remote_driver.h"
#include "war/network/messages.h"
#include "war/play/war_match.h"

namespace gridfire::control {

class WarRemote : public RemoteDriver {
public:
    WarRemote(WarMatch& match, const RemoteSeat& seat) : RemoteDriver(match, seat), match_(match) {}

    void sendDue() override;
    bool ended() const override { return RemoteDriver::ended() || match_.drawn(); }
    /// Each order and each number was checked as it came.
    storage::Finding findingWithoutProof() const override { return storage::Finding::Verified; }
    LaterRecord share() override;
    std::optional<storage::Record> catchUpWith(const LaterRecord& later) const override;

private:
    void receiveMove(const net::Message& message) override;
    std::optional<Seat> surrendered() const override;
    int movesKnownThere() const override;

    const std::vector<war::Move>& moves() const { return match_.game().moves(); }
    void sendFirmOrders();
    void takeOrders(const net::Orders& orders);
    void takeLuck(const net::Number& number);
    void play(const war::Move& move);

    WarMatch& match_;
};

} // namespace gridfire::control
