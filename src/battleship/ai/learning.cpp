#include "battleship/ai/learning.h"

#include "battleship/ai/layouts/sampler.h"
#include "battleship/ai/odds.h"

#include <algorithm>
#include <cmath>

namespace gridfire::battleship {
namespace {

/// Chance alone gives a surprise near 1, and seldom more than this.
constexpr double kSurpriseOfChance = 1.6;
constexpr double kMostTrust = 0.95;

/// How often each cell was used, beside how often it would be by a player with no habits.
struct Usage {
    Grid<double> seen;
    Grid<double> expected;
    Grid<double> variance;

    explicit Usage(BoardSize board) : seen(board), expected(board), variance(board) {}

    void expect(Cell cell, double chance)
    {
        expected[cell] += chance;
        variance[cell] += chance * (1 - chance);
    }
};

/// Chi-square for each cell.
double surpriseOf(const Usage& usage)
{
    double sum = 0;
    for (const Cell cell : usage.seen.size().cells()) {
        const double excess = usage.seen[cell] - usage.expected[cell];
        if (usage.variance[cell] > 0)
            sum += excess * excess / usage.variance[cell];
    }
    return sum / usage.seen.size().area();
}

/// Seen over expected, shrunk towards neutral by the share of the difference that chance would explain.
Grid<int> weightsFrom(const Usage& usage)
{
    const double surprise = surpriseOf(usage);
    if (surprise <= kSurpriseOfChance)
        return {};
    const double trust = std::min(kMostTrust, 1 - 1 / surprise);
    Grid<int> weights(usage.seen.size(), Habits::kNeutral);
    for (const Cell cell : weights.size().cells()) {
        if (usage.expected[cell] == 0)
            continue;
        const double weight =
            Habits::kNeutral * (1 - trust + trust * usage.seen[cell] / usage.expected[cell]);
        weights[cell] =
            std::clamp(static_cast<int>(std::lround(weight)), Habits::kMinWeight, Habits::kMaxWeight);
    }
    return weights;
}

/// A sample is close enough, and far quicker than an exact count.
Odds oddsOnEmptyBoard(const Rules& rules)
{
    const BoardPuzzle position(rules, Draft(rules.fleet.size()));
    return oddsFrom(sampleLayouts(position.puzzle()).value_or(Tally{}), position);
}

void addFleet(Usage& usage, const Fleet& fleet, const Odds& odds)
{
    for (const Ship& ship : fleet) {
        for (const Cell cell : ship.cells())
            usage.seen[cell] += 1;
    }
    for (const Cell cell : odds.counts.size().cells())
        usage.expect(cell, odds.chanceAt(cell));
}

void addEarlyShots(Usage& usage, std::span<const Cell> shots)
{
    const BoardSize board = usage.seen.size();
    const auto early = shots.first(std::min(shots.size(), static_cast<std::size_t>(earlyShotsOn(board))));
    for (const Cell cell : board.cells()) {
        usage.seen[cell] += std::ranges::count(early, cell) > 0 ? 1 : 0;
        usage.expect(cell, static_cast<double>(early.size()) / board.area());
    }
}

} // namespace

Habits learnHabits(const Rules& rules, std::span<const PastGame> games)
{
    std::vector<const PastGame*> latest;
    for (auto game = games.rbegin(); game != games.rend() && std::ssize(latest) < kGamesRemembered; ++game) {
        if (!checkFleet(rules, game->fleet))
            latest.push_back(&*game);
    }
    if (latest.empty())
        return {};
    const Odds odds = oddsOnEmptyBoard(rules);
    Usage ships(rules.board);
    Usage shots(rules.board);
    for (const PastGame* game : latest) {
        addFleet(ships, game->fleet, odds);
        addEarlyShots(shots, game->shots);
    }
    return {weightsFrom(ships), weightsFrom(shots)};
}

} // namespace gridfire::battleship
