// Times the exact odds from a cold start, on the empty boards and over the positions of whole games.
//
//     odds_benchmark [Google Benchmark options] [REFERENCE]
//
// REFERENCE is the path of another counter, to time on the same positions and to check against. It reads
// lines of "WIDTH HEIGHT touch|apart LENGTH,LENGTH,... CELLS", with the ships afloat and the cells row by row
// (. unknown, x hit, o no ship afloat), and answers each with the total and the count for each cell.

#include "battleship/ai/odds.h"
#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"

#include <benchmark/benchmark.h>
#include <cstdio>
#include <memory>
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

std::string questionFor(const HitMap& map)
{
    const Rules& rules = map.rules();
    std::string line = std::to_string(rules.board.width) + ' ' + std::to_string(rules.board.height) + ' ';
    line.append(kContactNames[rules.contact]).append(" ");
    for (const int length : map.lengthsAfloat())
        line += std::to_string(length) + ',';
    line.back() = ' ';
    for (const Mark mark : map.marks())
        line += mark == Mark::Unknown ? '.' : mark == Mark::Hit ? 'x' : 'o';
    return line + '\n';
}

std::string answersFor(const Positions& positions)
{
    std::string lines;
    for (const HitMap& map : positions) {
        const Odds odds = coldOdds(map);
        lines += std::to_string(odds.total);
        for (const std::uint64_t count : odds.counts)
            lines += ' ' + std::to_string(count);
        lines += '\n';
    }
    return lines;
}

std::string shellQuoted(std::string_view text)
{
    std::string quoted = "'";
    for (const char letter : text)
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + '\'';
}

std::string askReference(const std::string& program, const Positions& positions)
{
    std::string questions;
    for (const HitMap& map : positions)
        questions += questionFor(map);
    const std::string command = "printf %s " + shellQuoted(questions) + " | " + shellQuoted(program);
    const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
    std::string answers;
    for (int letter = 0; output && (letter = std::fgetc(output.get())) != EOF;)
        answers += static_cast<char>(letter);
    return answers;
}

rusage usageOf(int who)
{
    rusage usage{};
    getrusage(who, &usage);
    return usage;
}

double childSeconds()
{
    const rusage usage = usageOf(RUSAGE_CHILDREN);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void timeOurs(benchmark::State& state, const Positions& positions)
{
    for ([[maybe_unused]] const auto iteration : state) {
        for (const HitMap& map : positions)
            benchmark::DoNotOptimize(coldOdds(map));
    }
    state.counters["positions"] = static_cast<double>(positions.size());
    state.counters["peak_MiB"] = static_cast<double>(usageOf(RUSAGE_SELF).ru_maxrss) / 1024;
}

/// Its Time column is the reference's processor time.
void timeReference(benchmark::State& state, const std::string& program, const Positions& positions)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const double before = childSeconds();
        const std::string answers = askReference(program, positions);
        state.SetIterationTime(childSeconds() - before);
        if (answers != answersFor(positions))
            state.SkipWithError("the reference did not give the same counts");
    }
}

void addBenchmarks(const std::string& name, const Positions& positions, const std::string& reference)
{
    benchmark::RegisterBenchmark((name + "/gridfire").c_str(), timeOurs, positions)
        ->Unit(benchmark::kMillisecond);
    if (!reference.empty()) {
        benchmark::RegisterBenchmark((name + "/reference").c_str(), timeReference, reference, positions)
            ->Unit(benchmark::kMillisecond)
            ->UseManualTime()
            ->Iterations(1);
    }
}

} // namespace
} // namespace gridfire::battleship

int main(int argc, char** argv)
{
    using namespace gridfire::battleship;
    benchmark::Initialize(&argc, argv);
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::fputs("usage: odds_benchmark [Google Benchmark options] [REFERENCE]\n", stderr);
        return 2;
    }
    const std::string reference = argc == 2 ? argv[1] : "";
    for (const Rules& rules : {classicRules(), russianRules()}) {
        const std::string name(kPresetNames[presetOf(rules)]);
        addBenchmarks(name + "/empty", {HitMap(rules)}, reference);
        addBenchmarks(name + "/games", positionsOfWholeGames(rules), reference);
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
