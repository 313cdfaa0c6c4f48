#pragma once

#include "puzzle/ai/finding.h"

namespace gridfire::puzzle {

/// Supposes `supposed`, and applies techniques up to `most` until a dead end or until none applies.
Trial follow(const Board& board, const Change& supposed, Grade most, Budget& budget);

/// Adds `finding` to a trial that has come to a halt, and follows on from there.
void extend(Trial& trial, const Board& board, Finding finding, Budget& budget);

/// Ends a failing trial at the first dead end that techniques up to `most` can see.
void cutShort(Trial& trial, const Board& board, Grade most, Budget& budget);

/// Leaves out each step without which the trial still fails or, if it does not fail, still reaches `goal`.
void prune(Trial& trial, const Board& board, const Change& goal, Budget& budget);

} // namespace gridfire::puzzle
