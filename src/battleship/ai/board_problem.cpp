#include "battleship/ai/board_problem.h"

#include "battleship/rules/habits.h"

#include <tuple>
#include <utility>

namespace gridfire::battleship {
namespace {

/// Grows with the work of countBySweep. Turning a board the better way saves a third of it.
/// Counts, row by row, the ways in which ships that lie apart can reach down from that row.
double sweepEffort(const LayoutProblem& problem)
{
    const int longest = problem.fleet.empty() ? 0 : problem.fleet.front().length;
    std::vector<int> depths(problem.width);
    double effort = 0;
    for (int y = problem.height - 1; y >= 0; --y) {
        double ways = 1;
        double waysEndingClear = 1;
        for (int x = 0; x < problem.width; ++x) {
            depths[x] = problem.water.test(y * problem.stride() + x) ? std::min(depths[x] + 1, longest) : 0;
            waysEndingClear = std::exchange(ways, ways + waysEndingClear * depths[x]);
        }
        effort += ways;
    }
    return effort;
}

} // namespace

BoardProblem::BoardProblem(const Rules& rules, const Draft& placed, Facing view)
    : board_(rules.board), view_(view)
{
    problem_.width = view.transpose ? board_.height : board_.width;
    problem_.height = view.transpose ? board_.width : board_.height;
    problem_.apart = rules.contact == Contact::Apart;

    std::array<int, kMaxShipLength + 1> unplaced{};
    WideBits taken;
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        const std::optional<Ship>& ship = placed[slot];
        unplaced[rules.fleet[slot]] += ship ? 0 : 1;
        for (int i = 0; ship && i < ship->length; ++i)
            taken.set(bitOf(ship->origin + ship->step() * i));
    }
    for (int length = kMaxShipLength; length > 0; --length) {
        if (unplaced[length] > 0)
            problem_.fleet.push_back({length, unplaced[length]});
    }
    const WideBits row = Berth{0, 1, problem_.width}.cells();
    for (int y = 0; y < problem_.height; ++y)
        problem_.water = (problem_.water << problem_.stride()) | row;
    problem_.water -= problem_.claim(taken);
}

BoardProblem::BoardProblem(const HitMap& map, int firstView)
{
    const auto rankOf = [](const LayoutProblem& problem) {
        return std::tuple(problem.apart ? sweepEffort(problem) : 0, problem.water.hash(),
                          problem.hits.hash());
    };
    decltype(rankOf(problem_)) bestRank;
    const BoardSize board = map.rules().board;
    for (int i = firstView; i < firstView + kViews; ++i) {
        const Facing view{(i & 1) != 0, (i & 2) != 0, (i & 4) != 0};
        // A sweep is quicker across the short side.
        if (view.transpose ? board.height > board.width : board.width > board.height)
            continue;
        BoardProblem other(map.rules(), map.wrecks(), view);
        for (const Shot& shot : map.shots()) {
            if (shot.answer == Answer::Miss)
                other.problem_.water.reset(other.bitOf(shot.cell));
            else if (map.isHit(shot.cell))
                other.problem_.hits.set(other.bitOf(shot.cell));
        }
        if (const auto rank = rankOf(other.problem_); problem_.width == 0 || rank < bestRank) {
            bestRank = rank;
            *this = std::move(other);
        }
    }
}

Cell BoardProblem::mirrored(Cell cell) const
{
    return {view_.mirrorX ? board_.width - 1 - cell.x : cell.x,
            view_.mirrorY ? board_.height - 1 - cell.y : cell.y};
}

int BoardProblem::bitOf(Cell cell) const
{
    const auto [x, y] = mirrored(cell);
    return view_.transpose ? x * problem_.stride() + y : y * problem_.stride() + x;
}

Cell BoardProblem::cellOf(int bit) const
{
    const int across = bit % problem_.stride();
    const int down = bit / problem_.stride();
    return mirrored(view_.transpose ? Cell{down, across} : Cell{across, down});
}

Ship BoardProblem::shipOf(const Berth& berth) const
{
    return shipBetween(cellOf(berth.start), cellOf(berth.bit(berth.length - 1)));
}

BitWeights BoardProblem::weightsOf(const Grid<int>& habit) const
{
    if (habit.size() != board_ || std::ranges::count(habit, Habits::kNeutral) == board_.area())
        return {};
    BitWeights weights(problem_.bitCount(), 1);
    for (const Cell cell : board_.cells()) {
        const double weight = std::clamp(habit[cell], Habits::kMinWeight, Habits::kMaxWeight);
        weights[bitOf(cell)] = weight / Habits::kNeutral;
    }
    return weights;
}

} // namespace gridfire::battleship
