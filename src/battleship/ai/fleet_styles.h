#pragma once

#include "battleship/rules/fleet.h"
#include "common/grid.h"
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

/// Draws fleets in one style. Threads may share it.
class FleetMaker {
public:
    /// Nothing if the fleet cannot lie in that style. Flat and Spaced are for the classic preset alone.
    static std::optional<FleetMaker> of(FleetStyle style, const Rules& rules);

    /// Nothing if the board is so crowded that this draw found no room.
    std::optional<Fleet> draw(Random& random) const;

private:
    FleetMaker(FleetStyle style, Rules rules) : style_(style), rules_(std::move(rules)) {}

    FleetStyle style_;
    Rules rules_;
    Grid<double> cellWeights_; ///< For Flat and Spaced.
};

} // namespace gridfire::battleship
