#pragma once

#include "puzzle/ai/board.h"
#include "puzzle/ai/budget.h"
#include "puzzle/ai/step.h"

#include <span>

namespace gridfire::puzzle {

/// A place that fits, but leaves too little room.
struct Dropped {
    const Place* place = nullptr;
    Squeeze squeeze;
};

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
    CellSet reached() const;
};

/// How closely a place is looked at.
enum class Scrutiny {
    Fits,      ///< It avoids water and other ships, and keeps to its line's total.
    LeavesRoom ///< With its halo, it also leaves room for every total and for each other ship.
};

/// A board, with the surveys that the rules share. Those are made only when a rule asks.
class Situation {
public:
    Situation(const Board& board, Budget& budget) : board_(board), budget_(budget) {}

    const Board& board() const { return board_; }
    const Layout& layout() const { return board_.layout(); }
    Budget& budget() { return budget_; }
    const Survey& survey(Scrutiny scrutiny = Scrutiny::Fits);

    /// The ways to fill a line with missing ships that leave the other lines room, each with the water that
    /// it brings. Nothing if the line is done, hides its total, or has too many ways to think through.
    std::optional<std::vector<Change>> waysToFill(Line line);

private:
    Survey surveyFitting();
    Survey surveyRoomy();

    Board board_;
    Budget& budget_;
    std::optional<Survey> fitting_;
    std::optional<Survey> roomy_;
};

/// `board` with `change` made, unless that contradicts it or breaks a total.
std::optional<Board> tryChange(const Board& board, const Change& change, Budget& budget);

} // namespace gridfire::puzzle
