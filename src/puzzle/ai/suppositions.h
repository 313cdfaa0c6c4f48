#pragma once

#include "puzzle/ai/techniques.h"

// The rules that suppose something and follow it. `truth` is the solution's marks: what agrees with it can
// never fail, so it is not worth supposing.

namespace gridfire::puzzle {

/// Supposes `supposed`, and applies techniques up to `most` until a dead end or until none applies.
Case follow(const Board& board, const Change& supposed, Grade most, Budget& budget);

/// The cell whose wrong mark fails in the fewest steps, by techniques up to the grade `most`.
std::optional<Step> supposeOneCell(const Board& board, const Change& truth, Grade most, Budget& budget);

/// Follows each place of a ship, or each way to fill a line, and keeps what those that do not fail agree on.
std::optional<Step> splitIntoCases(Situation& situation);

/// A wrong mark that fails only after further suppositions, which do not nest in their turn.
std::optional<Step> supposeTwoDeep(const Board& board, const Change& truth, Budget& budget);

} // namespace gridfire::puzzle
