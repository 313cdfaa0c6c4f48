#pragma once

#include "puzzle/ai/situation.h"

namespace gridfire::puzzle {

// The rules that need no supposition. Each holds on any board, whether or not the simpler ones have been
// applied, which is what lets a chain leave out the steps that it does not need.

/// Applies one technique to one subject. A step is a dead end, or decides some unknown cell.
std::optional<Step> apply(const Technique& technique, const Subject& subject, Situation& situation);

enum class Wanted {
    First,   ///< Any step of the simplest technique that has one.
    Easiest, ///< The step of least effort.
    DeadEnd, ///< The simplest dead end.
};

/// Tries the techniques up to the grade `most`, simplest first.
std::optional<Step> findDirectly(Situation& situation, Grade most, Wanted wanted);

// The rules that suppose something and follow it. `truth` is the solution's marks: what agrees with it can
// never fail, so it is not worth supposing.

/// Supposes `supposed`, and applies techniques up to `most` until a dead end or until none applies.
Case follow(const Board& board, const Change& supposed, Grade most, Budget& budget);

/// The cell whose wrong mark fails in the fewest steps, by techniques up to the grade `most`.
std::optional<Step> supposeOneCell(const Board& board, const Change& truth, Grade most, Budget& budget);

/// Follows each place of a ship, or each way to fill a line, and keeps what those that do not fail agree on.
std::optional<Step> splitIntoCases(Situation& situation);

/// A wrong mark that fails only after further suppositions, which do not nest in their turn.
std::optional<Step> supposeTwoDeep(const Board& board, const Change& truth, Budget& budget);

} // namespace gridfire::puzzle
