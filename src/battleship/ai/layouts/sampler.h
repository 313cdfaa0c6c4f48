#pragma once

#include "battleship/ai/layouts/puzzle.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// Tallies a sample of the layouts, for puzzles too large to count. The seed is fixed, so a puzzle always
/// gets the same tally. Its total is the number of independent layouts that the sample is worth: 0 if none
/// was found. Nothing if stopped.
std::optional<Tally> sampleLayouts(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace gridfire::battleship
