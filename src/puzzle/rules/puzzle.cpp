#include "puzzle/rules/puzzle.h"

#include <map>

namespace gridfire::puzzle {

constexpr Names<Mark, 3> kMarkNames{{"clear", "water", "ship"}};

std::vector<Cell> Line::cells(BoardSize size) const
{
    return direction == Direction::Across ? cellsAlong({0, index}, {1, 0}, size.width)
                                          : cellsAlong({index, 0}, {0, 1}, size.height);
}

std::vector<Line> linesOf(BoardSize size)
{
    std::vector<Line> lines;
    lines.reserve(size.height + size.width);
    for (int y = 0; y < size.height; ++y)
        lines.push_back({Direction::Across, y});
    for (int x = 0; x < size.width; ++x)
        lines.push_back({Direction::Down, x});
    return lines;
}

std::optional<Cell> inwardsFrom(Piece piece)
{
    switch (piece) {
    case Piece::Left: return Cell{1, 0};
    case Piece::Right: return Cell{-1, 0};
    case Piece::Top: return Cell{0, 1};
    case Piece::Bottom: return Cell{0, -1};
    default: return std::nullopt;
    }
}

Piece Ship::piece(int index) const
{
    const bool across = direction == Direction::Across;
    if (length == 1)
        return Piece::Boat;
    if (index == 0)
        return across ? Piece::Left : Piece::Top;
    if (index == length - 1)
        return across ? Piece::Right : Piece::Bottom;
    return Piece::Middle;
}

std::string toText(const Ship& ship)
{
    return toText(ship.origin) + (ship.direction == Direction::Across ? 'h' : 'v') +
           std::to_string(ship.length);
}

int countIn(const Marks& marks, Line line, Mark mark)
{
    return sumOf(line.cells(marks.size()), [&](Cell cell) { return marks[cell] == mark ? 1 : 0; });
}

Marks startingMarks(const Puzzle& puzzle)
{
    Marks marks(puzzle.size());
    for (const Cell cell : puzzle.size().cells()) {
        if (puzzle.given[cell] != Piece::Unknown)
            marks[cell] = isShip(puzzle.given[cell]) ? Mark::Ship : Mark::Water;
    }
    return marks;
}

Grid<Piece> piecesOf(BoardSize size, const std::vector<Ship>& ships, Piece elsewhere)
{
    Grid<Piece> pieces(size, elsewhere);
    for (const Ship& ship : ships) {
        for (int index = 0; index < ship.length; ++index)
            pieces[ship.cell(index)] = ship.piece(index);
    }
    return pieces;
}

Marks marksOf(BoardSize size, const std::vector<Ship>& ships)
{
    return startingMarks({.given = piecesOf(size, ships, Piece::Water)});
}

std::string toText(const Move& move)
{
    std::string text;
    std::optional<Mark> last;
    for (const auto [cell, mark] : move) {
        if (mark != last)
            text.append(kMarkNames[mark]).append(" ");
        text += toText(cell) + ' ';
        last = mark;
    }
    return std::string(trimmed(text));
}

std::optional<Move> parseMove(std::string_view text)
{
    Move move;
    std::optional<Mark> mark;
    for (const std::string_view word : splitWords(text)) {
        if (const auto cell = parseCell(word); cell && mark)
            move.push_back({*cell, *mark});
        else if (mark = kMarkNames.parse(word); !mark)
            return std::nullopt;
    }
    return move.empty() ? std::nullopt : std::optional(move);
}

bool mayMark(const Puzzle& puzzle, Cell cell)
{
    return puzzle.given.contains(cell) && puzzle.given[cell] == Piece::Unknown;
}

Marks marksAfter(const Puzzle& puzzle, std::span<const Move> moves)
{
    Marks marks = startingMarks(puzzle);
    for (const Move& move : moves) {
        for (const auto [cell, mark] : move)
            marks[cell] = mark;
    }
    return marks;
}

Move waterFor(const Puzzle& puzzle, const Marks& marks, Line line)
{
    const auto open =
        filtered(line.cells(puzzle.size()), [&](Cell cell) { return marks[cell] == Mark::Unknown; });
    const Move move = mapped(open, [](Cell cell) { return Decision{cell, Mark::Water}; });
    return puzzle.total(line) == countIn(marks, line, Mark::Ship) ? move : Move();
}

std::pair<Cell, int> oldestMark(std::span<const Move> moves, const std::vector<Cell>& cells)
{
    std::map<Cell, int> markedAt;
    for (int index = 0; index < std::ssize(moves); ++index) {
        for (const Decision decision : moves[index])
            markedAt[decision.cell] = index;
    }
    const Cell oldest = std::ranges::min(cells, {}, [&markedAt](Cell cell) { return markedAt[cell]; });
    return {oldest, markedAt[oldest]};
}

} // namespace gridfire::puzzle
