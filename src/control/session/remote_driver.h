#pragma once

#include "control/driver.h"
#include "control/match.h"
#include "net/peer.h"

namespace gridfire::control {

/// Plays the seat of whoever is at the other end of a link: checks and makes their moves, and tells them of
/// this side's. Their moves come when they come, so being asked does nothing.
///
/// What it has told is kept in the record, so that it can be made anew at any moment. Call it only from
/// within Match::amend(), with the record that that gives.
class RemoteDriver : public Driver {
public:
    void ask() override {}

    /// Sends whatever the other side has yet to be told.
    virtual void speak(storage::Record& record) = 0;
    /// Acts on a message about the game. One that has no place in it is a foul.
    virtual void hear(const net::Message& message, storage::Record& record) = 0;
    /// Whether the game has no more moves in it.
    virtual bool ended() const { return match_.over() || match_.calledOff(); }

protected:
    RemoteDriver(Match& match, net::Peer& peer) : match_(match), peer_(peer) {}

    Seat own() const { return viewingSeat(match_.seats()); }
    Seat remote() const { return opponentOf(own()); }
    void send(const net::Message& message) { peer_.send(message); }
    /// The remote seat forfeits, and is told why.
    void callFoul(storage::Record& record, storage::Finding finding, const std::string& said = {});

private:
    Match& match_;
    net::Peer& peer_;
};

} // namespace gridfire::control
