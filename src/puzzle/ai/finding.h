#pragma once

#include "puzzle/ai/situation.h"

namespace gridfire::puzzle {

/// What a technique is applied to. Each uses one of the three, or none.
struct Subject {
    Cell cell;
    Line line;
    int length = 0;
};

struct Technique;
struct Trial;

/// A Step in the solver's own terms, cheap enough to make by the thousand.
struct Finding {
    Rule rule = Rule::LineFull;
    Change change;
    std::optional<Cell> cell;
    std::optional<Line> line;
    int length = 0;
    int count = 0;
    Places places;
    std::vector<Dropped> dropped;
    std::vector<CellSet> ways;
    std::vector<Trial> trials;

    // How it was found, so that it can be tried again on another board. A supposition has no technique.
    const Technique* technique = nullptr;
    Subject subject;

    /// How many possibilities a person must look at to see it.
    int effort() const;
};

/// A Case in the solver's own terms.
struct Trial {
    Change supposed;
    const Place* place = nullptr;
    std::vector<Finding> chain;
    Change outcome; ///< All the marks at the end of the chain.

    bool fails() const { return !chain.empty() && isDeadEnd(chain.back().rule); }
    CellSet known() const { return outcome.ships | outcome.water; }
};

Step toStep(const Finding& finding);

} // namespace gridfire::puzzle
