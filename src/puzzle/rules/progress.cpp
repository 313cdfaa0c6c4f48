#include "puzzle/rules/progress.h"

namespace gridfire::puzzle {
namespace {

/// The marks, with water beyond the edges and on the closed sides of given pieces.
struct Chart {
    const Puzzle& puzzle;
    const Marks& marks;

    Mark at(Cell cell) const { return marks.contains(cell) ? marks[cell] : Mark::Water; }

    /// What lies one `step` from the ship cell `cell`, as far as the marks and its own given shape tell.
    Mark beside(Cell cell, Cell step) const
    {
        const Piece given = puzzle.given[cell];
        if (at(cell + step) != Mark::Unknown || !hasShape(given))
            return at(cell + step);
        return given == Piece::Middle || inwardsFrom(given) == step ? Mark::Ship : Mark::Water;
    }

    bool suitsItsPiece(Cell cell) const
    {
        const Piece given = puzzle.given[cell];
        if (given == Piece::Middle) {
            const auto mayLie = [&](Cell along, Cell aside) {
                return at(cell + along) != Mark::Water && at(cell - along) != Mark::Water &&
                       at(cell + aside) != Mark::Ship && at(cell - aside) != Mark::Ship;
            };
            return mayLie({1, 0}, {0, 1}) || mayLie({0, 1}, {1, 0});
        }
        return !hasShape(given) || std::ranges::none_of(kOrthogonalSteps, [&](Cell step) {
            return at(cell + step) == (inwardsFrom(given) == step ? Mark::Water : Mark::Ship);
        });
    }

    /// The longest straight runs of ship cells. Those of a bent shape cross.
    std::vector<Ship> runs() const
    {
        std::vector<Ship> all;
        for (const Cell cell : marks.size().cells()) {
            if (at(cell) != Mark::Ship)
                continue;
            if (std::ranges::none_of(kOrthogonalSteps,
                                     [&](Cell step) { return at(cell + step) == Mark::Ship; }))
                all.push_back({cell});
            for (const Direction direction : {Direction::Across, Direction::Down}) {
                Ship run{cell, direction};
                while (at(run.cell(run.length)) == Mark::Ship)
                    ++run.length;
                if (run.length > 1 && at(run.cell(-1)) != Mark::Ship)
                    all.push_back(run);
            }
        }
        return all;
    }

    /// The shape of one of the run's cells, where it is settled.
    Piece shape(const Ship& run, int index) const
    {
        const Cell cell = run.cell(index);
        const Cell along = stepOf(run.direction);
        const auto isClosed = [&](Cell step) {
            const Mark next = beside(cell, step);
            return next == Mark::Water || (next == Mark::Unknown && run.length == puzzle.fleet.front());
        };
        if (run.length == 1)
            return std::ranges::all_of(kOrthogonalSteps, isClosed) ? Piece::Boat : Piece::Part;
        const bool open =
            (index == 0 && !isClosed(along * -1)) || (index == run.length - 1 && !isClosed(along));
        return open ? Piece::Part : run.piece(index);
    }
};

void checkShipCell(const Chart& chart, Cell cell, Progress& progress)
{
    for (const Cell corner : {cell + Cell{-1, 1}, cell + Cell{1, 1}}) {
        if (chart.at(corner) == Mark::Ship)
            progress.breaches.push_back({Breach::Kind::Touching, {cell, corner}});
    }
    if (!chart.suitsItsPiece(cell))
        progress.breaches.push_back({Breach::Kind::WrongShape, {cell}});
}

void shapeRun(const Chart& chart, const Ship& run, Progress& progress)
{
    if (run.length > chart.puzzle.fleet.front())
        progress.breaches.push_back({Breach::Kind::TooLong, run.cells()});
    bool whole = true;
    for (int index = 0; index < run.length; ++index) {
        const Cell cell = run.cell(index);
        const Piece shape = chart.shape(run, index);
        progress.pieces[cell] = hasShape(chart.puzzle.given[cell]) ? chart.puzzle.given[cell] : shape;
        whole = whole && shape != Piece::Part && !progress.breaksARule(cell);
    }
    if (whole)
        progress.whole.push_back(run);
}

void tickOffFleet(const std::vector<int>& fleet, Progress& progress)
{
    for (int length = kMaxSide; length > 0; --length) {
        std::vector<Cell> cells;
        for (const Ship& ship : progress.whole) {
            if (ship.length == length)
                std::ranges::copy(ship.cells(), std::back_inserter(cells));
        }
        const auto whole = std::ssize(cells) / length;
        const auto wanted = std::ranges::count(fleet, length);
        for (int ship = 0; ship < wanted; ++ship)
            progress.found.push_back(ship < whole);
        if (whole > wanted)
            progress.breaches.push_back({Breach::Kind::TooMany, cells});
    }
}

Progress progressAsMarked(const Puzzle& puzzle, const Marks& marks)
{
    const Chart chart{puzzle, marks};
    Progress progress{.pieces = Grid<Piece>(puzzle.size())};
    for (const Cell cell : marks.size().cells()) {
        if (marks[cell] == Mark::Water)
            progress.pieces[cell] = Piece::Water;
        else if (marks[cell] == Mark::Ship)
            checkShipCell(chart, cell, progress);
    }
    for (const Ship& run : chart.runs())
        shapeRun(chart, run, progress);
    tickOffFleet(puzzle.fleet, progress);
    return progress;
}

} // namespace

Tally tallyOf(const Puzzle& puzzle, const Marks& marks, Line line)
{
    const Total total = puzzle.total(line);
    if (!total)
        return Tally::Open;
    const int ships = countIn(marks, line, Mark::Ship);
    if (ships >= *total)
        return ships == *total ? Tally::Met : Tally::Exceeded;
    return ships + countIn(marks, line, Mark::Unknown) < *total ? Tally::Starved : Tally::Open;
}

bool Progress::breaksARule(Cell cell) const
{
    return std::ranges::any_of(
        breaches, [cell](const Breach& breach) { return std::ranges::count(breach.cells, cell) > 0; });
}

Progress progressOf(const Puzzle& puzzle, const Marks& marks)
{
    Marks flooded = marks;
    std::ranges::replace(flooded, Mark::Unknown, Mark::Water);
    Progress finished = progressAsMarked(puzzle, flooded);
    const auto isMet = [&](Line line) {
        return !puzzle.total(line) || tallyOf(puzzle, marks, line) == Tally::Met;
    };
    finished.solved = finished.breaches.empty() && std::ranges::count(finished.found, false) == 0 &&
                      std::ranges::all_of(linesOf(puzzle.size()), isMet);
    return finished.solved ? finished : progressAsMarked(puzzle, marks);
}

} // namespace gridfire::puzzle
