#include "../../support/battleship_game.h"
#include "battleship/ai/review.h"
#include "games.h"
#include "trials.h"

#include <cstdio>
#include <ctime>

namespace gridfire::battleship {
namespace {

constexpr int kGamesPerReport = 500;
constexpr std::size_t kCacheMegabytes = 600;

/// The line that starts with "histogram" is for plot.py: how many games took 0, 1, 2 ... shots.
void reportShots(const Rules& rules, Level level, const std::vector<int>& games, const Mean& rating)
{
    const std::string name =
        std::string(kPresetNames[presetOf(rules)]).append(" ").append(kLevelNames[level]);
    Mean mean;
    std::vector<int> histogram(rules.board.area() + 1);
    for (const int shots : games) {
        mean.add(shots);
        ++histogram[shots];
    }
    std::printf("histogram %s", name.c_str());
    for (const int count : histogram)
        std::printf(" %d", count);
    std::puts("");
    mean.print(name);
    if (level == Level::Admiral)
        rating.print(name + ", less luck");
}

} // namespace

void tryShooting(const Rules& rules, int games)
{
    OddsCache cache(kCacheMegabytes);
    for (const Level level : kLevelNames.values()) {
        const std::clock_t start = std::clock();
        std::vector<int> played;
        Mean rating;
        for (int game = 1; game <= games; ++game) {
            const Fleet fleet = fleetOf(Level::Cadet, rules, game);
            const Shooter shooter = shooterOf(level, game, cache);
            HitMap map(rules);
            while (!map.allSunk())
                map.record(answerShot(fleet, map, shooter(map)));
            played.push_back(static_cast<int>(map.shots().size()));
            if (level == Level::Admiral)
                rating.add(reviewShots(map, oneAtATime(map), cache).value().expectedShots());
            if (game == games || (level == Level::Admiral && game % kGamesPerReport == 0)) {
                std::printf("%.1f ms a game\n",
                            1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / game);
                reportShots(rules, level, played, rating);
            }
        }
    }
}

} // namespace gridfire::battleship
