// The CPU time of the general's turns against itself, on the usual map and the largest. It counts applying
// the orders as well as choosing them, and fails if any turn is over the target.

#include "war/ai/self_play.h"
#include "war/rules/variant.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

using namespace gridfire;

namespace {

constexpr int kGames = 10;
constexpr double kTargetMs = 300;

std::vector<double> turnTimes(const war::Variant& variant)
{
    std::vector<double> times;
    std::clock_t last = std::clock();
    const auto note = [&](Seat, std::chrono::nanoseconds) {
        const std::clock_t now = std::clock();
        times.push_back(1000.0 * static_cast<double>(now - last) / CLOCKS_PER_SEC);
        last = now;
    };
    for (std::uint64_t game = 0; game < kGames; ++game)
        selfPlay(setupOf(variant, Seed{game}, Seat::First), {war::Player::General, war::Player::General},
                 Seed{game}, {.onTurn = note});
    std::ranges::sort(times);
    return times;
}

} // namespace

int main()
{
    double worst = 0;
    for (const war::RuleSet rules : war::kRuleSetNames.values()) {
        for (const int side : {war::kUsualMapSide, war::kMapSides.back()}) {
            const std::vector<double> times = turnTimes({rules, side});
            std::printf("%-9s %dx%d: %zu turns, median %.1f ms, slowest %.1f ms\n",
                        war::kRuleSetNames[rules].data(), side, side, times.size(), times[times.size() / 2],
                        times.back());
            worst = std::max(worst, times.back());
        }
    }
    return worst < kTargetMs ? 0 : 1;
}
