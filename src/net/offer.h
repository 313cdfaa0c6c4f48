#pragma once

#include "record/record.h"

namespace gridfire::net {

inline constexpr Seat kHostSeat = Seat::First;
inline constexpr Seat kGuestSeat = Seat::Second;

/// A game as it is put to the other side, which may accept it.
struct Offer {
    QUuid game;
    storage::Remote host;
    storage::GameKind kind = nullptr;
    QJsonObject rules;           ///< The keys that this kind of game adds. Only it can read them.
    std::optional<Seat> starter; ///< Nothing for a toss.
    Seed mapSeed{};              ///< Only to be shown when the game is over.
    bool assistance = false;     ///< Hints, odds and delegation are allowed.
    QStringList features;        ///< What the other side must list to be sent it. They are not sent.

    friend bool operator==(const Offer&, const Offer&) = default;
};

} // namespace gridfire::net
