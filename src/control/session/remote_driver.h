#pragma once

#include "control/match.h"
#include "control/session/shared_chance.h"
#include "control/session/state_machine.h"

namespace gridfire::control {

/// What a session lends its driver.
struct RemoteSeat {
    storage::NetworkGame& network;
    net::Abilities can;
    std::function<void(const net::Message&)> send;
};

/// Plays the seat of whoever is at the other end of a link: checks their moves, has the match make them, and
/// tells them of this side's. It keeps nothing of its own, so that it can be made anew at any moment.
class RemoteDriver {
public:
    virtual ~RemoteDriver() = default;

    /// Sends whatever the other side has yet to be told.
    virtual void sendDue() = 0;
    /// Acts on a message about the game. One that has no place in it is a foul. If a surrender has crossed
    /// other moves, it gives the record that the match has corrected, for a new match to go on from.
    std::optional<storage::Record> receive(const net::Message& message);
    /// Whether the game has no more moves in it.
    virtual bool ended() const;
    /// What is found of a side that does not say its part at the end.
    virtual storage::Finding findingWithoutProof() const = 0;

    /// For a side with an older save. What is not in it will be sent again.
    virtual LaterRecord share() = 0;
    /// This side's record, brought up to the other side's. Nothing if that contradicts what this side knows.
    /// May throw storage::ReadError.
    virtual std::optional<storage::Record> catchUpWith(const LaterRecord& later) const = 0;

protected:
    RemoteDriver(Match& match, RemoteSeat seat) : match_(match), seat_(std::move(seat)) {}

    /// Any message but a surrender that the game allows.
    virtual void receiveMove(const net::Message& message) = 0;
    virtual bool maySurrender() const { return true; }
    /// Whose surrender the last move is, if it is one.
    virtual std::optional<Seat> surrendered() const = 0;
    /// How many of the record's moves the other side cannot have missed.
    virtual int movesKnownThere() const = 0;

    Seat own() const { return viewingSeat(match_.seats()); }
    Seat remote() const { return opponentOf(own()); }
    const net::Abilities& can() const { return seat_.can; }
    storage::NetworkGame& network() const { return seat_.network; }
    SharedChance chance() const { return {network().draws, match_.record().header.id, own()}; }
    void send(const net::Message& message) const { seat_.send(message); }
    bool fouled() const { return isFoul(network().fairPlay.finding); }
    /// The remote seat forfeits, and is told why.
    void callFoul(storage::Finding finding, const std::string& said = {});

private:
    std::optional<storage::Record> receiveSurrender(int after);

    Match& match_;
    RemoteSeat seat_;
};

/// All that playing over a network needs to know of one kind of game.
class NetworkRules {
public:
    virtual ~NetworkRules() = default;

    /// Two sides play only if theirs are the same.
    virtual int revision() const = 0;
    /// What it has gained within that revision. An offer that uses one names it in Offer::features.
    virtual QStringList features() const { return {}; }

    /// False if its type is none of this game's. Throws storage::ReadError if it is, and cannot be read.
    virtual bool reads(const net::GameMessage& message, const net::Abilities& from) const = 0;
    /// Whether a guest may be asked to accept it. Throws storage::ReadError if it cannot be read.
    virtual bool isPlayable(const net::Offer& offer) const = 0;

    /// Gives a record the body of that game before its first move.
    virtual void setUp(storage::Record& record, const net::Offer& offer, Seat starter) const = 0;
    /// The kind, the rules, the features and the starter of that game. The rest is left out.
    virtual net::Offer offerOf(const storage::Record& record) const = 0;

    virtual std::unique_ptr<RemoteDriver> makeDriver(Match& match, const RemoteSeat& seat) const = 0;
};

} // namespace gridfire::control
