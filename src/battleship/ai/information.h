#pragma once

#include "battleship/ai/belief.h"

namespace gridfire::battleship {

/// For ships that lie apart: rates each cell by the logarithm of what a shot tells over what it wastes.
///
/// While ships of length 1 are afloat, nearly all the open sea will have to be shot anyway, so a miss there
/// costs little. A miss beside a ship is a whole shot lost, since sinking the ship clears that cell for free.
std::vector<Rating> rateByInformationPerWaste(const LayoutProblem& problem, const Belief& belief);

} // namespace gridfire::battleship
