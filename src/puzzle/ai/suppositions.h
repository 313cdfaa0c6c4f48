#pragma once

#include "puzzle/ai/finding.h"

// The rules that suppose something and follow it. `truth` is the solution's marks: what agrees with it can
// never fail, so it is not worth supposing.

namespace gridfire::puzzle {

/// The cell whose wrong mark fails in the fewest steps, by techniques up to the grade `most`.
std::optional<Finding> supposeOneCell(Situation& situation, const Change& truth, Grade most);

/// Follows each place of a ship, or each way to fill a line, and keeps what those that do not fail agree on.
std::optional<Finding> splitIntoCases(Situation& situation);

/// A wrong mark that fails only after further suppositions, which do not nest in their turn.
std::optional<Finding> supposeTwoDeep(Situation& situation, const Change& truth);

} // namespace gridfire::puzzle
