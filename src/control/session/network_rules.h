#pragma once

#include "control/session/remote_driver.h"

namespace gridfire::control {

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
