#pragma once

#include "puzzle/ai/counter.h"
#include "puzzle/ai/step.h"

namespace gridfire::puzzle {

/// Where the ships that are not yet whole may lie.
struct Survey {
    ShipCounts missing{}; ///< Below 0 where too many are whole.
    CellSet whole;        ///< The cells of the whole ships.
    Places open;          ///< Longest first.
    std::vector<Dropped> dropped;

    std::span<const Place* const> ofLength(int length) const;
    std::vector<Dropped> droppedOfLength(int length) const;
    std::vector<Dropped> droppedOver(Cell cell) const;
    /// 0 if none is missing.
    int longestMissing() const;
};

/// How closely a place is looked at.
enum class Scrutiny {
    Fits,      ///< It avoids water and other ships, and keeps to its line's total.
    LeavesRoom ///< With its halo, it also leaves room for every total and for each other ship.
};

/// A board, with the surveys that the rules share. Those are made only when a rule asks.
class Situation {
public:
    Situation(const Board& marked, Budget& allowed) : board(marked), budget(allowed) {}

    const Board board;
    Budget& budget;

    const Survey& survey(Scrutiny scrutiny = Scrutiny::Fits);

    /// The ways to fill a line with missing ships that leave the other lines room, each with the water that
    /// it brings. Nothing if the line is done, hides its total, or has too many ways to think through.
    std::optional<std::vector<Change>> waysToFill(Line line);

private:
    std::optional<Survey> fitting_;
    std::optional<Survey> roomy_;
};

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
