#pragma once

#include "puzzle/ai/board.h"

namespace gridfire::puzzle {

/// The reasons for a step, simplest first. Each comment names the fields of Step that its sentence needs.
/// "Missing" ships are those of the fleet that are not yet whole.
enum class Rule {
    // Easy
    LineFull,     ///< `line` has its `count` ship cells (maybe 0), so the rest is water.
    AroundPiece,  ///< The given end or boat at `cell` has water on its closed sides.
    EndGoesOn,    ///< The given end at `cell` goes on into the next cell.
    Corners,      ///< Ships never touch, so the corners of the ship cell `cell` are water.
    LineJustFits, ///< `line` needs `count` more ship cells, and has just so many unknown.
    // Medium
    MiddleOneWay, ///< The given middle at `cell` can only lie along `line`.
    TooLong,      ///< A ship at `cell` would make a run of `length`, longer than any missing ship.
    MustGrow,     ///< No ship of `length` is missing, and the run at `cell` can grow only one way.
    NoShipFits,   ///< No missing ship fits over the decided cells, which are water.
    OnlyPlaces,   ///< `count` ships of `length` are missing, and have just so many `places`.
    // Hard. A place is `dropped` if a ship there would leave some line or another ship too little room.
    ShipPlaces, ///< However the `count` missing ships of `length` take their `places`, these cells follow.
    CellPlaces, ///< The ship through `cell` lies in one of `places`, and all of them agree on these cells.
    NoRoom,     ///< Every place over `cell` is `dropped`, so it is water.
    LineWays,   ///< The `count` ways to fill `line` that leave the other lines room agree on these cells.
    // Expert. These have `cases`.
    Suppose,   ///< One case: the opposite mark at `cell` leads to a dead end.
    ShipCases, ///< A case for each place of the `count` missing ships of `length`. Those that do not fail
               ///< agree.
    LineCases, ///< A case for each way to fill `line`. Those that do not fail agree.
    // Dead ends. One closes the chain of each case that fails, and decides nothing.
    LineOver,     ///< `line` would have more than its `count` ship cells.
    LineShort,    ///< `line` would have no room for its `count` ship cells.
    Touching,     ///< The ship at `cell` would touch another.
    BrokenPiece,  ///< The given piece at `cell` could not have its shape.
    TooManyShips, ///< There would be more than the fleet's `count` ships of `length`.
    NoPlace,      ///< The `count` missing ships of `length` would have no room in their `places`.
    Stranded,     ///< No missing ship could cover the ship cell `cell`.
    NoWay,        ///< `line` could not be filled in any way that leaves the other lines room.
};

inline constexpr Names<Rule, 25> kRuleNames{
    {"line-full",      "around-piece",   "end-goes-on", "corners",      "line-just-fits",
     "middle-one-way", "too-long",       "must-grow",   "no-ship-fits", "only-places",
     "ship-places",    "cell-places",    "no-room",     "line-ways",    "suppose",
     "ship-cases",     "line-cases",     "line-over",   "line-short",   "touching",
     "broken-piece",   "too-many-ships", "no-place",    "stranded",     "no-way"}};

constexpr bool isDeadEnd(Rule rule)
{
    return rule >= Rule::LineOver;
}

constexpr Grade gradeOf(Rule rule)
{
    if (rule >= Rule::Suppose)
        return Grade::Expert;
    if (rule >= Rule::ShipPlaces)
        return Grade::Hard;
    return rule >= Rule::MiddleOneWay ? Grade::Medium : Grade::Easy;
}

/// A place that fits, but leaves too little room for a line's total, or else for the ships of a length.
struct Dropped {
    Ship ship;
    std::optional<Line> line;
    int length = 0;
};

/// What a technique is applied to. Each uses one of the three, or none.
struct Subject {
    Cell cell;
    Line line;
    int length = 0;
};

struct Step;
struct Technique;

/// "If it were so, then …" The chain ends in a dead end, or else the case holds what the step decides. (With
/// several ships of one length missing, fewer cases than there are ships may do neither: the ships cannot all
/// lie there.)
struct Case {
    Change supposed;          ///< The unknown cells that are taken as marked.
    std::optional<Ship> ship; ///< In ShipCases, the place that is supposed.
    std::vector<Step> chain;
    Change outcome; ///< All the marks that following it has led to.
};

/// One piece of reasoning, as data for a page to light and to word.
struct Step {
    Rule rule = Rule::LineFull;
    Change decided; ///< Cells that were unknown. Never empty but at a dead end.

    // What the reason is about. Light `cell`, `line` and `places`, where a step has them.
    std::optional<Cell> cell;
    std::optional<Line> line;
    int length = 0;
    int count = 0;
    std::vector<Ship> places;
    std::vector<Dropped> dropped;
    std::vector<CellSet> ways; ///< In LineWays, the line's ship cells in each way.
    std::vector<Case> cases;

    // How it was found, so that it can be tried again on another board. A supposition has no technique.
    const Technique* technique = nullptr;
    Subject subject;

    /// How many possibilities a person must look at to see it.
    int effort() const { return static_cast<int>(places.size() + dropped.size() + ways.size()); }

    /// 0 without a supposition, 1 with, and 2 where a chain holds another.
    int depth() const
    {
        int inner = 0;
        for (const Case& each : cases) {
            for (const Step& link : each.chain)
                inner = std::max(inner, link.depth());
        }
        return cases.empty() ? 0 : inner + 1;
    }
};

} // namespace gridfire::puzzle
