#include "puzzle/rules/move.h"

#include "common/names.h"
#include "common/notation.h"

#include <map>

namespace gridfire::puzzle {
namespace {

constexpr Names<Mark, 3> kMarkNames{{"clear", "water", "ship"}};

} // namespace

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
    Move move;
    for (const Cell cell : line.cells(puzzle.size())) {
        if (marks[cell] == Mark::Unknown)
            move.push_back({cell, Mark::Water});
    }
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
