// Times the exact odds from a cold start, on the empty boards and over the positions of whole games.

#include "../../support/battleship_game.h"
#include "battleship/ai/odds.h"
#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace gridfire::battleship {
namespace {

using Positions = std::vector<HitMap>;

constexpr int kGames = 2;

Positions positionsOfWholeGames(const Rules& rules)
{
    Positions positions;
    OddsCache cache;
    for (int game = 1; game <= kGames; ++game) {
        const auto seed = static_cast<Seed>(game);
        const Fleet fleet = placeFleet(Level::Captain, rules, seed).value();
        for (HitMap map(rules); !map.allSunk();) {
            positions.push_back(map);
            map.record(answerShot(fleet, map, chooseShot(Level::Captain, map, seed, {}, cache).value()));
        }
    }
    return positions;
}

Odds coldOdds(const HitMap& map)
{
    OddsCache cache;
    return computeOdds(map, cache).value();
}

double peakMebibytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void timeOdds(benchmark::State& state, const Positions& positions)
{
    for ([[maybe_unused]] const auto iteration : state) {
        for (const HitMap& map : positions)
            benchmark::DoNotOptimize(coldOdds(map));
    }
    state.counters["positions"] = static_cast<double>(positions.size());
    state.counters["peak_MiB"] = peakMebibytes();
}

void addBenchmark(const std::string& name, const Positions& positions)
{
    benchmark::RegisterBenchmark(name.c_str(), timeOdds, positions)->Unit(benchmark::kMillisecond);
}

} // namespace
} // namespace gridfire::battleship

int main(int argc, char** argv)
{
    using namespace gridfire::battleship;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    for (const Rules& rules : {classicRules(), russianRules()}) {
        const std::string name(kPresetNames[presetOf(rules)]);
        addBenchmark(name + "/empty", {HitMap(rules)});
        addBenchmark(name + "/games", positionsOfWholeGames(rules));
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
