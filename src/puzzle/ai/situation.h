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

} // namespace gridfire::puzzle
