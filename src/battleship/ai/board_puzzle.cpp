#include "battleship/ai/board_puzzle.h"

#include "battleship/ai/layouts/sweep.h"
#include "battleship/rules/habits.h"

#include <algorithm>
#include <tuple>

namespace gridfire::battleship {

BoardPuzzle::BoardPuzzle(const Rules& rules, const Draft& placed, View view)
    : board_(rules.board), view_(view)
{
    puzzle_.width = view.transpose ? board_.height : board_.width;
    puzzle_.height = view.transpose ? board_.width : board_.height;
    puzzle_.apart = rules.contact == Contact::Apart;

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
            puzzle_.fleet.push_back({length, unplaced[length]});
    }
    const WideBits row = Berth{0, 1, puzzle_.width}.cells();
    for (int y = 0; y < puzzle_.height; ++y)
        puzzle_.water = (puzzle_.water << puzzle_.stride()) | row;
    puzzle_.water -= puzzle_.claim(taken);
}

BoardPuzzle::BoardPuzzle(const Rules& rules, const Draft& draft) : BoardPuzzle(rules, draft, View{}) {}

BoardPuzzle::BoardPuzzle(const HitMap& map, int firstView)
{
    const auto rankOf = [](const Puzzle& puzzle) {
        return std::tuple(puzzle.apart ? sweepEffort(puzzle) : 0, puzzle.water.hash(), puzzle.hits.hash());
    };
    decltype(rankOf(puzzle_)) bestRank;
    const BoardSize board = map.rules().board;
    for (int i = firstView; i < firstView + kViews; ++i) {
        const View view{(i & 1) != 0, (i & 2) != 0, (i & 4) != 0};
        // A sweep is quicker across the short side.
        if (view.transpose ? board.height > board.width : board.width > board.height)
            continue;
        BoardPuzzle other(map.rules(), map.wrecks(), view);
        other.mark(map);
        if (const auto rank = rankOf(other.puzzle_); puzzle_.width == 0 || rank < bestRank) {
            bestRank = rank;
            *this = std::move(other);
        }
    }
}

void BoardPuzzle::mark(const HitMap& map)
{
    for (const Shot& shot : map.shots()) {
        if (shot.answer == Answer::Miss)
            puzzle_.water.reset(bitOf(shot.cell));
        else if (map.marks()[shot.cell] == Mark::Hit)
            puzzle_.hits.set(bitOf(shot.cell));
    }
}

Cell BoardPuzzle::mirrored(Cell cell) const
{
    return {view_.mirrorX ? board_.width - 1 - cell.x : cell.x,
            view_.mirrorY ? board_.height - 1 - cell.y : cell.y};
}

int BoardPuzzle::bitOf(Cell cell) const
{
    const auto [x, y] = mirrored(cell);
    return view_.transpose ? x * puzzle_.stride() + y : y * puzzle_.stride() + x;
}

Cell BoardPuzzle::cellOf(int bit) const
{
    const int across = bit % puzzle_.stride();
    const int down = bit / puzzle_.stride();
    return mirrored(view_.transpose ? Cell{down, across} : Cell{across, down});
}

Ship BoardPuzzle::shipOf(const Berth& berth) const
{
    const Cell bow = cellOf(berth.start);
    const Cell stern = cellOf(berth.bit(berth.length - 1));
    return {std::min(bow, stern), bow.y == stern.y ? Orientation::Horizontal : Orientation::Vertical,
            berth.length};
}

BitWeights BoardPuzzle::weightsOf(const Grid<int>& habit) const
{
    if (habit.size() != board_ || std::ranges::count(habit, Habits::kNeutral) == board_.area())
        return {};
    BitWeights weights(puzzle_.bitCount(), 1);
    for (const Cell cell : board_.cells()) {
        const double weight = std::clamp(habit[cell], Habits::kMinWeight, Habits::kMaxWeight);
        weights[bitOf(cell)] = weight / Habits::kNeutral;
    }
    return weights;
}

} // namespace gridfire::battleship
