#include "battleship/ai/people_shares.h"

#include "battleship/ai/board_problem.h"
#include "battleship/ai/layouts/draw.h"

#include <array>
#include <cmath>

namespace gridfire::battleship {
namespace {

/// In percent, over the 56,837 games without autoplay in github.com/cliambrown/battleship-data (MIT licence).
constexpr std::array<std::array<double, 10>, 10> kShares{{
    {18.4, 17.8, 19.5, 19.2, 19.5, 18.9, 18.7, 19.0, 17.8, 17.2},
    {18.2, 16.6, 17.0, 17.2, 17.0, 17.0, 17.0, 16.9, 16.8, 19.0},
    {20.2, 17.0, 15.7, 15.2, 14.9, 14.8, 15.4, 15.8, 17.0, 20.6},
    {19.8, 17.5, 15.5, 15.0, 14.9, 15.3, 15.6, 15.6, 17.4, 19.9},
    {19.9, 17.7, 15.4, 15.2, 15.5, 15.9, 15.2, 15.5, 16.6, 19.5},
    {19.2, 17.7, 15.4, 15.3, 15.4, 15.8, 15.1, 15.4, 16.3, 19.0},
    {18.9, 17.5, 15.8, 15.4, 15.2, 15.2, 14.9, 15.3, 16.3, 18.5},
    {19.0, 16.6, 15.7, 15.4, 15.2, 15.2, 15.0, 15.5, 16.0, 18.8},
    {17.1, 16.3, 16.8, 17.0, 16.4, 16.5, 16.3, 16.2, 15.7, 18.1},
    {16.9, 18.3, 19.9, 19.2, 19.0, 18.2, 18.1, 18.5, 18.4, 18.7},
}};

constexpr std::size_t kLayoutsFitted = 50'000;
constexpr int kFittingRounds = 50;

/// The bits of each of many uniform layouts.
std::vector<std::vector<int>> drawCovers(const LayoutProblem& problem)
{
    Random random(Seed{}, "fitting");
    std::vector<std::vector<int>> covers;
    for (BlindDraw draw(problem); covers.size() < kLayoutsFitted;) {
        if (const auto layout = draw.draw(random))
            cellsOf(*layout).forEach([&bits = covers.emplace_back()](int bit) { bits.push_back(bit); });
        else
            draw = BlindDraw(problem);
    }
    return covers;
}

} // namespace

double peopleShareOf(Cell cell)
{
    return kShares[cell.y][cell.x] / 100;
}

Grid<double> fitPeopleShares(const Rules& rules)
{
    const BoardProblem position(rules, Draft(rules.fleet.size()));
    const LayoutProblem& problem = position.problem();
    const auto covers = drawCovers(problem);
    BitWeights weights(problem.bitCount(), 1);
    for (int round = 0; round < kFittingRounds; ++round) {
        BitWeights covered(weights.size());
        double total = 0;
        for (const std::vector<int>& bits : covers) {
            double weight = 1;
            for (const int bit : bits)
                weight *= weights[bit];
            for (const int bit : bits)
                covered[bit] += weight;
            total += weight;
        }
        // A ship's cells all move it at once, so a full step would overshoot.
        problem.water.forEach([&](int bit) {
            weights[bit] *= std::sqrt(std::sqrt(peopleShareOf(position.cellOf(bit)) * total / covered[bit]));
        });
    }
    Grid<double> fitted(rules.board);
    problem.water.forEach([&](int bit) { fitted[position.cellOf(bit)] = weights[bit]; });
    return fitted;
}

} // namespace gridfire::battleship
