#pragma once

#include "storage/statistics/summary.h"
#include "war/rules/turning_points.h"

#include <optional>
#include <vector>

namespace gridfire::ui::result {

struct WarCourse {
    war::Outcome outcome;
    PerSeat<int> unitsLost;
    Seat pupil = Seat::First; ///< Whose turning points they are: the person's or, of two, the loser's.
    std::vector<war::TurningPoint> turningPoints;
};

/// What it takes a replay to know of a finished game. For a long war that is more than a frame's work.
struct Retrospect {
    storage::GameSummary summary;
    std::optional<WarCourse> war;
};

/// Nothing for a game that has no side of the player's to tell it from. Any thread may call it.
std::optional<Retrospect> lookBackOn(const storage::Record& finished);

} // namespace gridfire::ui::result
