#pragma once

#include "puzzle/ai/finding.h"

// The rules that need no supposition. Each holds on any board, whether or not the simpler ones have been
// applied, which is what lets a chain leave out the steps that it does not need.

namespace gridfire::puzzle {

/// Applies one technique to one subject. A finding is a dead end, or decides some unknown cell.
std::optional<Finding> apply(const Technique& technique, const Subject& subject, Situation& situation);

enum class Wanted {
    First,   ///< Any finding of the simplest technique that has one.
    Easiest, ///< The finding of least effort.
    DeadEnd, ///< The simplest dead end.
};

/// Tries the techniques up to the grade `most`, simplest first.
std::optional<Finding> findDirectly(Situation& situation, Grade most, Wanted wanted);

} // namespace gridfire::puzzle
