#pragma once

#include "common/grid.h"
#include "common/names.h"

#include <cstdint>
#include <span>

namespace gridfire::puzzle {

inline constexpr int kMinSide = 4;
inline constexpr int kMaxSide = 15;
/// As many boats as fit the largest grid.
inline constexpr int kMaxShips = 64;

/// The hardest kind of reasoning that a puzzle needs.
enum class Grade { Easy, Medium, Hard, Expert };

inline constexpr Names<Grade, 4> kGradeNames{{"easy", "medium", "hard", "expert"}};

constexpr const auto& namesOf(Grade /*grade*/)
{
    return kGradeNames;
}

/// Only times of one kind compare.
struct Kind {
    BoardSize size;
    Grade grade = Grade::Easy;
};

enum class Direction { Across, Down };

constexpr Cell stepOf(Direction direction)
{
    return direction == Direction::Across ? Cell{1, 0} : Cell{0, 1};
}

/// A row (Across) or a column (Down), counted from 0.
struct Line {
    Direction direction = Direction::Across;
    int index = 0;

    std::vector<Cell> cells(BoardSize size) const;

    friend bool operator==(Line, Line) = default;
};

/// The cell's row and its column.
constexpr std::array<Line, 2> linesThrough(Cell cell)
{
    return {{{Direction::Across, cell.y}, {Direction::Down, cell.x}}};
}

/// The rows, then the columns.
std::vector<Line> linesOf(BoardSize size);

/// What a cell shows. Left to Bottom are a ship's ends; Part is a ship's cell whose shape is not known.
enum class Piece : std::uint8_t { Unknown, Water, Boat, Left, Right, Top, Bottom, Middle, Part };

constexpr bool isShip(Piece piece)
{
    return piece > Piece::Water;
}

/// A boat, an end or a middle.
constexpr bool hasShape(Piece piece)
{
    return isShip(piece) && piece != Piece::Part;
}

/// The step from an end to the rest of its ship. Other pieces have none.
std::optional<Cell> inwardsFrom(Piece piece);

struct Ship {
    Cell origin;                             ///< Its top-left cell.
    Direction direction = Direction::Across; ///< A boat, which has one cell, lies Across.
    int length = 1;

    Cell cell(int index) const { return origin + stepOf(direction) * index; }
    std::vector<Cell> cells() const { return cellsAlong(origin, stepOf(direction), length); }
    bool covers(Cell other) const
    {
        return other == cell(std::min(manhattanDistance(origin, other), length - 1));
    }
    Piece piece(int index) const;
    Line line() const { return {direction, direction == Direction::Across ? origin.y : origin.x}; }

    friend bool operator==(const Ship&, const Ship&) = default;
};

/// "B2v4": the top-left cell, h or v, the length.
std::string toText(const Ship& ship);

/// A whole fleet: the longest ships first, then row by row.
using Solution = std::vector<Ship>;

/// The ship cells in a line; empty where the puzzle hides the number.
using Total = std::optional<int>;

/// Everything that takes a Puzzle expects one within the limits, as the readers and the generator give.
struct Puzzle {
    std::string title;      ///< May be empty. It is the user's text: show it as plain text.
    std::vector<int> fleet; ///< The ships' lengths, longest first.
    Grid<Piece> given;
    std::vector<Total> rows;
    std::vector<Total> columns;

    BoardSize size() const { return given.size(); }
    Total total(Line line) const
    {
        return (line.direction == Direction::Across ? rows : columns)[line.index];
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

enum class Mark : std::uint8_t { Unknown, Water, Ship };

struct Decision {
    Cell cell;
    Mark mark = Mark::Unknown;

    friend bool operator==(Decision, Decision) = default;
};

/// What the player holds true of each cell, the given ones included.
using Marks = Grid<Mark>;

int countIn(const Marks& marks, Line line, Mark mark);

/// The marks before the first move: the given cells, which a player cannot change.
Marks startingMarks(const Puzzle& puzzle);

/// The ships' pieces, and `elsewhere` in the other cells.
Grid<Piece> piecesOf(BoardSize size, const std::vector<Ship>& ships, Piece elsewhere);

/// The ships' cells, and water everywhere else.
Marks marksOf(BoardSize size, const std::vector<Ship>& ships);

/// What one click, drag or hint marks, and one undo takes back.
using Move = std::vector<Decision>;

/// "ship B7 C7 water A1", with "clear" for a mark that is rubbed out.
std::string toText(const Move& move);
/// The caller checks that the cells may be marked.
std::optional<Move> parseMove(std::string_view text);

/// Whether the cell is on the grid, and not given.
bool mayMark(const Puzzle& puzzle, Cell cell);
Marks marksAfter(const Puzzle& puzzle, std::span<const Move> moves);

/// Water for the unknown cells of a line whose total is met. Empty for any other line.
Move waterFor(const Puzzle& puzzle, const Marks& marks, Line line);

/// Of the cells, the one whose present mark is the oldest, and how many moves came before that mark.
std::pair<Cell, int> oldestMark(std::span<const Move> moves, const std::vector<Cell>& cells);

} // namespace gridfire::puzzle
