#pragma once

#include "puzzle/ai/situation.h"

// The rules that need no supposition. Each holds on any board, whether or not the simpler ones have been
// applied, which is what lets a chain leave out the steps that it does not need.

namespace gridfire::puzzle {

/// Applies one technique to one subject. A step is a dead end, or decides some unknown cell.
std::optional<Step> apply(const Technique& technique, const Subject& subject, Situation& situation);

enum class Wanted {
    First,   ///< Any step of the simplest technique that has one.
    Easiest, ///< The step of least effort.
    DeadEnd, ///< The simplest dead end.
};

/// Tries the techniques up to the grade `most`, simplest first.
std::optional<Step> findDirectly(Situation& situation, Grade most, Wanted wanted);

} // namespace gridfire::puzzle
