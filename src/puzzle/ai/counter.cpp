#include "puzzle/ai/counter.h"

#include "puzzle/ai/board.h"

namespace gridfire::puzzle {
namespace {

/// A search would take very long to find out that the totals and the fleet differ by a cell.
bool totalsSuitFleet(const Puzzle& puzzle, const std::vector<Total>& totals)
{
    const int left =
        sumOf(puzzle.fleet, std::identity()) - sumOf(totals, [](Total total) { return total.value_or(0); });
    return left == 0 || (left > 0 && std::ranges::count(totals, Total{}) > 0);
}

/// Marks what the totals force, and the corners of the ship cells among that. False if a rule is broken.
bool fillLines(Board& board)
{
    const Layout& layout = board.layout();
    while (!board.breaksATotal()) {
        Change forced;
        for (const Line line : layout.lines) {
            if (board.spareShips(line) == 0)
                forced.water |= layout.cellsOf[line];
            else if (board.spareWater(line) == 0)
                forced.ships |= layout.cellsOf[line];
        }
        forced = board.news(forced);
        if (forced.empty())
            return true;
        forced.water |= unionOf(forced.ships, [&](Cell cell) { return layout.corners[cell]; });
        if (forced.water.intersects(forced.ships | board.ships()))
            return false;
        board.mark(forced);
    }
    return false;
}

/// A fleet that is partly laid.
struct Node {
    Board board;
    ShipCounts missing;
    CellSet laid;
    Places open; ///< Where the missing ships may still lie, longest first.

    /// Narrows the board and the places by each other until neither changes. False at a dead end.
    bool narrow(Budget& budget)
    {
        while (fillLines(board)) {
            budget.spend(std::ssize(open) + 100);
            std::erase_if(open, [this](const Place* place) {
                return missing[place->ship.length] == 0 || !board.admits(*place);
            });
            CellSet reached = laid;
            ShipCounts unplaced = missing;
            for (const Place* place : open) {
                reached |= place->body;
                --unplaced[place->ship.length];
            }
            if (!reached.holds(board.ships()) || std::ranges::max(unplaced) > 0)
                return false;
            if (reached.holds(board.unknown()))
                return true;
            board.mark({.water = board.unknown() - reached});
        }
        return false;
    }

    /// Few places of which every solution takes one: those of the longest ship, or those over a ship cell.
    Places choices(Budget& budget) const
    {
        const auto shorter = [this](const Place* place) { return place->ship.length < open[0]->ship.length; };
        Places fewest(open.begin(), std::ranges::find_if(open, shorter));
        for (const Cell cell : board.ships() - laid) {
            budget.spend(std::ssize(open));
            const auto covers = [cell](const Place* place) { return place->body.contains(cell); };
            if (std::ranges::count_if(open, covers) < std::ssize(fewest))
                fewest = filtered(open, covers);
        }
        return fewest;
    }
};

struct Counter {
    Budget& budget;
    Places path;
    std::vector<Solution> solutions;

    void search(Node node)
    {
        if (!node.narrow(budget))
            return;
        if (node.open.empty()) {
            Places places = path;
            std::ranges::sort(places, std::less{}); // The layout has them in the order that a Solution wants.
            return solutions.push_back(mapped(places, &Place::ship));
        }
        for (const Place* place : node.choices(budget)) {
            if (solutions.size() == 2 || budget.exhausted())
                return;
            // The later branches go without this place, so no fleet is found twice.
            std::erase(node.open, place);
            budget.spend(50);
            const Board board = node.board.with(place->change());
            if (board.breaksATotal())
                continue;
            Node next{board, node.missing, node.laid | place->body, node.open};
            --next.missing[place->ship.length];
            path.push_back(place);
            search(std::move(next));
            path.pop_back();
        }
    }
};

} // namespace

std::optional<std::vector<Solution>> solve(const Puzzle& puzzle, Budget budget)
{
    if (!totalsSuitFleet(puzzle, puzzle.rows) || !totalsSuitFleet(puzzle, puzzle.columns))
        return std::vector<Solution>{};
    const Layout layout(puzzle);
    Counter counter{budget};
    counter.search(
        {Board(layout), layout.fleet, {}, mapped(layout.places, [](const Place& place) { return &place; })});
    if (counter.solutions.size() < 2 && budget.exhausted())
        return std::nullopt;
    return std::move(counter.solutions);
}

} // namespace gridfire::puzzle
