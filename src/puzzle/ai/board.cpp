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

Place placeOf(const Layout& layout, const Ship& ship)
{
    Place place{.ship = ship};
    for (int index = 0; index < ship.length; ++index) {
        place.body.add(ship.cell(index));
        place.halo |= layout.sides[ship.cell(index)] | layout.corners[ship.cell(index)];
    }
    place.halo = place.halo - place.body;
    place.caps = ship.length == 1 ? layout.sides[ship.origin] : place.halo & layout.cellsOf[place.line()];
    return place;
}

std::vector<Place> placesOf(const Layout& layout)
{
    std::vector<Place> places;
    for (int length = kMaxSide; length > 0; --length) {
        if (layout.fleet[length] == 0)
            continue;
        for (const Cell cell : layout.all) {
            for (const Direction direction : {Direction::Across, Direction::Down}) {
                const Ship ship{cell, direction, length};
                if ((length > 1 || direction == Direction::Across) && suitsGivenPieces(layout.puzzle, ship))
                    places.push_back(placeOf(layout, ship));
            }
        }
    }
    return places;
}

void useUp(PerLine<std::int8_t>& spare, const CellSet& cells)
{
    for (const Cell cell : cells) {
        --spare[{Direction::Across, cell.y}];
        --spare[{Direction::Down, cell.x}];
    }
}

} // namespace

Layout::Layout(const Puzzle& source)
    : puzzle(source), lines(linesOf(source.size())), corners(source.size()), sides(source.size())
{
    for (const int length : puzzle.fleet)
        ++fleet[length];
    for (const Cell cell : puzzle.size().cells()) {
        all.add(cell);
        cellsOf[{Direction::Across, cell.y}].add(cell);
        cellsOf[{Direction::Down, cell.x}].add(cell);
        if (isShip(puzzle.given[cell]) && puzzle.given[cell] != Piece::Part)
            shaped.add(cell);
        for (const Cell step : kOrthogonalSteps) {
            if (const Cell side = cell + step; puzzle.given.contains(side))
                sides[cell].add(side);
            if (const Cell corner = cell + step + Cell{-step.y, step.x}; puzzle.given.contains(corner))
                corners[cell].add(corner);
        }
    }
    places = placesOf(*this);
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
