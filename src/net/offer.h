#pragma once

#include "battleship/rules/rules.h"
#include "common/random.h"
#include "record/network_game.h"
#include "record/occupant.h"
#include "war/rules/state.h"

#include <QUuid>

#include <optional>
#include <variant>

namespace gridfire::net {

inline constexpr Seat kHostSeat = Seat::First;
inline constexpr Seat kGuestSeat = Seat::Second;

/// The game that a host proposes, as the guest sees it before accepting.
struct Offer {
    QUuid game;
    storage::Remote host;
    /// In the order of GameKind. A war's own starter is ignored.
    std::variant<battleship::Rules, war::Setup> rules;
    std::optional<Seat> starter; ///< Nothing for a toss.
    Seed mapSeed{};              ///< Only to be shown when a war is over.
    bool assistance = false;     ///< Hints, odds and delegation are allowed.

    friend bool operator==(const Offer&, const Offer&) = default;
};

} // namespace gridfire::net
