#include "battleship/ai/captain.h"

#include "battleship/ai/board_problem.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

constexpr std::uint64_t kVotesPerHit = 50;

} // namespace

Grid<std::uint64_t> captainVotes(const HitMap& map)
{
    const BoardProblem position(map);
    const LayoutProblem& problem = position.problem();
    std::vector<std::uint64_t> votesByBit(problem.bitCount());
    for (const Berth& berth : problem.berths()) {
        std::uint64_t weight = std::ranges::find(problem.fleet, berth.length, &ShipGroup::length)->ships;
        for (int i = 0; i < berth.length; ++i)
            weight *= problem.hits.test(berth.bit(i)) ? kVotesPerHit : 1;
        for (int i = 0; i < berth.length; ++i)
            votesByBit[berth.bit(i)] += weight;
    }
    Grid<std::uint64_t> votes(map.rules().board);
    (problem.water - problem.hits).forEach([&](int bit) { votes[position.cellOf(bit)] = votesByBit[bit]; });
    return votes;
}

std::vector<Cell> captainTargets(const HitMap& map)
{
    const Grid<std::uint64_t> votes = captainVotes(map);
    const std::uint64_t most = *std::ranges::max_element(votes);
    std::vector<Cell> targets = map.cellsMarked(Mark::Unknown);
    std::erase_if(targets, [&](Cell cell) { return votes[cell] < most; });
    return targets;
}

} // namespace gridfire::battleship
