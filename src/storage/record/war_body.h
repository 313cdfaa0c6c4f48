#pragma once

#include "war/game.h"
#include "war/level.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridfire::storage {

/// What a record holds of a game of State of War.
struct WarBody {
    war::Setup setup;
    PerSeat<std::optional<war::Level>> players; ///< Nothing for a person.
    std::vector<war::Move> moves;
    /// Where the person's units are bound. They are no part of the rules, so an entry may outlive its unit.
    std::map<war::UnitId, Cell> standingOrders;
    /// In an arena game, the one-idea plan that made a seat's moves in place of its level. Otherwise empty.
    PerSeat<std::string> plans;

    friend bool operator==(const WarBody&, const WarBody&) = default;
};

/// The game after the body's moves, which must be legal.
war::Game replay(const WarBody& body);

} // namespace gridfire::storage
