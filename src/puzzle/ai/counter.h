#pragma once

#include "puzzle/rules/puzzle.h"

#include <stop_token>

namespace gridfire::puzzle {

/// Bounds a solver. It counts work, not time, so a puzzle gets the same answer on every machine.
class Budget {
public:
    /// A unit is about the work of testing one place of one ship.
    static constexpr std::int64_t kUsual = 500'000'000;

    explicit Budget(std::stop_token stop = {}, std::int64_t work = kUsual)
        : stop_(std::move(stop)), left_(work)
    {
    }

    void spend(std::int64_t work) { left_ -= work; }
    bool exhausted() const { return left_ < 0 || stop_.stop_requested(); }

private:
    std::stop_token stop_;
    std::int64_t left_;
};

/// No solution, the only one, or two of several; nothing once the budget is exhausted. A usual puzzle takes
/// under a millisecond, but one from elsewhere may take a few seconds: keep it off the window's thread.
std::optional<std::vector<Solution>> solve(const Puzzle& puzzle, Budget budget = Budget());

} // namespace gridfire::puzzle
