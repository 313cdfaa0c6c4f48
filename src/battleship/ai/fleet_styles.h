#pragma once

#include "battleship/rules/fleet.h"
#include "common/random.h"

namespace gridfire::battleship {

/// The share of people's classic games in which a cell of the 10×10 board held a ship.
double peopleShareOf(Cell cell);

/// Models of how people place their ships, to measure a shooter against. The admiral does not use them.
enum class FleetStyle {
    Uniform,
    Flat,   ///< Each cell holds a ship as often as in people's classic games.
    Spaced, ///< The same, and no two ships touch.
    Rim,    ///< Every ship longer than 1 lies wholly on the rim.
    Packed, ///< Those ships lie within three lines of one side.
};
inline constexpr Names<FleetStyle, 5> kFleetStyleNames{{"uniform", "flat", "spaced", "rim", "packed"}};

/// Gives nothing if the board is so crowded that this draw found no room. Threads may share it.
using FleetMaker = std::function<std::optional<Fleet>(Random&)>;

/// Null if the fleet cannot lie in that style. Flat and Spaced are for the classic preset alone.
FleetMaker fleetMakerFor(FleetStyle style, const Rules& rules);

} // namespace gridfire::battleship
