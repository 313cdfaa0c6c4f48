#include "puzzle/ai/board.h"

namespace gridfire::puzzle {
namespace {

bool suitsGivenPieces(const Puzzle& puzzle, const Ship& ship)
{
    if (!puzzle.size().contains(ship.cell(ship.length - 1)))
        return false;
    for (int index = 0; index < ship.length; ++index) {
        const Piece given = puzzle.given[ship.cell(index)];
        if (given != Piece::Unknown && given != Piece::Part && given != ship.piece(index))
            return false;
    }
    return true;
}

void addPlace(Layout& layout, const Ship& ship)
{
    if (!suitsGivenPieces(layout.puzzle, ship))
        return;
    Place place{.ship = ship};
    for (int index = 0; index < ship.length; ++index) {
        place.body.add(ship.cell(index));
        place.halo |= layout.sides[ship.cell(index)] | layout.corners[ship.cell(index)];
    }
    place.halo = place.halo - place.body;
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

std::vector<Cell> CellSet::cells() const
{
    std::vector<Cell> all;
    for (const Cell cell : *this)
        all.push_back(cell);
    return all;
}

Move Change::move() const
{
    Move all;
    for (const Cell cell : cells())
        all.push_back({cell, ships.has(cell) ? Mark::Ship : Mark::Water});
    return all;
}

Layout::Layout(const Puzzle& source)
    : puzzle(source), lines(linesOf(source.size())), corners(source.size()), sides(source.size())
{
    for (const int length : puzzle.fleet)
        ++fleet[length];
    for (const Cell cell : puzzle.size().cells()) {
        all.add(cell);
        for (const Line line : linesThrough(cell))
            cellsOf[line].add(cell);
        if (hasShape(puzzle.given[cell]))
            shaped.add(cell);
        for (const Cell step : kOrthogonalSteps) {
            if (const Cell side = cell + step; puzzle.given.contains(side))
                sides[cell].add(side);
            if (const Cell corner = cell + step + Cell{-step.y, step.x}; puzzle.given.contains(corner))
                corners[cell].add(corner);
        }
    }
    for (int length = kMaxSide; length > 0; --length) {
        for (const Cell cell : fleet[length] > 0 ? all : CellSet()) {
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
        spareWater_[line] = static_cast<std::int8_t>(total ? layout.cellsOf[line].count() - *total : kPlenty);
    }
    Change change;
    for (const Cell cell : layout.all) {
        if (marks[cell] != Mark::Unknown)
            (marks[cell] == Mark::Ship ? change.ships : change.water).add(cell);
    }
    mark(change);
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
    for (const Line line : layout_->lines) {
        if (spareShips(line) < 0 || spareWater(line) < 0)
            return line;
    }
    return std::nullopt;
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
