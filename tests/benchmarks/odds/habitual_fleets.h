#pragma once

#include "games.h"

#include <string_view>

namespace gridfire::battleship {

/// A way to place a fleet, other than the arena's styles.
struct Habit {
    std::string_view name;
    std::function<Fleet(const Rules&, Random&, int player)> fleetOf;
};

std::vector<Habit> allHabits();

} // namespace gridfire::battleship
