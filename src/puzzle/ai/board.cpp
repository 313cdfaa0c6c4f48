#include "puzzle/ai/board.h"

namespace gridfire::puzzle {
namespace {

/// Unless it leaves the grid, or does not suit the given pieces.
void addPlace(Layout& layout, const Ship& ship)
{
    if (!layout.puzzle.size().contains(ship.cell(ship.length - 1)))
        return;
    Place place{.ship = ship};
    for (int index = 0; index < ship.length; ++index) {
        const Piece given = layout.puzzle.given[ship.cell(index)];
        if (given != Piece::Unknown && given != Piece::Part && given != ship.piece(index))
            return;
        place.body.insert(ship.cell(index));
    }
    place.halo = (place.body.surrounded() - place.body) & layout.all;
    place.caps = ship.length == 1 ? layout.sides[ship.origin] : place.halo & layout.cellsOf[ship.line()];
    layout.places.push_back(place);
}

void useUp(PerLine<std::int8_t>& spare, const CellSet& cells)
{
    for (const Cell cell : cells) {
        --spare[{Direction::Across, cell.y}];
        --spare[{Direction::Down, cell.x}];
    }
}

} // namespace

Move Change::move() const
{
    return mapped(cells(), [this](Cell cell) {
        return Decision{cell, ships.contains(cell) ? Mark::Ship : Mark::Water};
    });
}

Layout::Layout(const Puzzle& source)
    : puzzle(source), lines(linesOf(source.size())), all(CellSet::filling(source.size())),
      corners(source.size()), sides(source.size())
{
    for (const int length : puzzle.fleet)
        ++fleet[length];
    for (const Cell cell : all) {
        for (const Line line : linesThrough(cell))
            cellsOf[line].insert(cell);
        if (hasShape(puzzle.given[cell]))
            shaped.insert(cell);
        const CellSet one = CellSet::of(cell);
        sides[cell] = (one.grown() - one) & all;
        corners[cell] = (one.surrounded() - one.grown()) & all;
    }
    for (int length = kMaxSide; length > 0; --length) {
        if (fleet[length] > 0)
            lengths.push_back(length);
    }
    for (const int length : lengths) {
        for (const Cell cell : all) {
            addPlace(*this, {cell, Direction::Across, length});
            if (length > 1)
                addPlace(*this, {cell, Direction::Down, length});
        }
    }
}

Board::Board(const Layout& layout, const Marks& marks) : layout_(&layout)
{
    constexpr int kPlenty = 100;
    for (const Line line : layout.lines) {
        const Total total = layout.puzzle.total(line);
        spareShips_[line] = static_cast<std::int8_t>(total.value_or(kPlenty));
        spareWater_[line] = static_cast<std::int8_t>(total ? layout.cellsOf[line].size() - *total : kPlenty);
    }
    const auto markedAs = [&](Mark wanted) {
        return cellsWhere(layout.all, [&](Cell cell) { return marks[cell] == wanted; });
    };
    mark({markedAs(Mark::Ship), markedAs(Mark::Water)});
}

bool Board::breaksATotal() const
{
    // With no early return, the compiler tests all the lines at once.
    std::int8_t signs = 0;
    for (std::size_t line = 0; line < spareShips_.values.size(); ++line)
        signs = static_cast<std::int8_t>(signs | spareShips_.values[line] | spareWater_.values[line]);
    return signs < 0;
}

std::optional<Line> Board::brokenLine() const
{
    const Line* broken = firstWhere(
        layout_->lines, [this](Line line) { return spareShips(line) < 0 || spareWater(line) < 0; });
    return broken != nullptr ? std::optional(*broken) : std::nullopt;
}

void Board::mark(const Change& change)
{
    const Change fresh = news(change);
    useUp(spareShips_, fresh.ships);
    useUp(spareWater_, fresh.water);
    marked_ = marked_ | fresh;
}

Board Board::with(const Change& change) const
{
    Board next = *this;
    next.mark(change);
    return next;
}

} // namespace gridfire::puzzle
