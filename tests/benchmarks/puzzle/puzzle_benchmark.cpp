// puzzle_benchmark FILE   solves and explains each puzzle of the file, and checks every step against the
// solution. puzzle_benchmark        times the generator.

#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/rules/text.h"

#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <numeric>
#include <sstream>

namespace gridfire::puzzle {
namespace {

/// Named series of measurements.
class Figures {
public:
    void add(const std::string& name, double value) { series_[name].push_back(value); }

    /// Records the processor time of `work` in milliseconds, and returns its result.
    template <class Work>
    auto time(const std::string& name, Work work)
    {
        const std::clock_t start = std::clock();
        auto result = work();
        add(name + ", ms", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        return result;
    }

    void print()
    {
        for (auto& [name, values] : series_) {
            std::ranges::sort(values);
            std::cout << name << ": count " << values.size() << ", sum "
                      << std::accumulate(values.begin(), values.end(), 0.0) << ", median "
                      << values[values.size() / 2] << ", 90% " << values[values.size() * 9 / 10] << ", most "
                      << values.back() << '\n';
        }
    }

private:
    std::map<std::string, std::vector<double>> series_;
};

/// The steps in all its chains, at every depth.
int chainLength(const Step& step)
{
    int steps = 0;
    for (const Case& each : step.cases) {
        for (const Step& link : each.chain)
            steps += 1 + chainLength(link);
    }
    return steps;
}

/// False unless the puzzle has one solution, and true steps to the end.
bool measure(const Puzzle& puzzle, Figures& figures)
{
    const auto solutions = figures.time("solving", [&] { return solve(puzzle); });
    if (!solutions || solutions->size() != 1)
        return false;
    const auto explanation = figures.time("explaining", [&] { return explain(puzzle, solutions->front()); });
    if (!explanation)
        return false;
    Marks marks = startingMarks(puzzle);
    int depth = 0;
    int suppositions = 0;
    for (const Step& step : explanation->steps) {
        for (const auto [cell, mark] : step.decided.move())
            marks[cell] = mark;
        if (step.cases.empty())
            continue;
        ++suppositions;
        depth = std::max(depth, step.depth());
        figures.add("steps in " + std::string(step.depth() > 1 ? "nested" : kRuleNames[step.rule]),
                    chainLength(step));
    }
    figures.add("suppositions in a puzzle", suppositions);
    figures.add("suppositions in a puzzle of depth " + std::to_string(depth), suppositions);
    return marks == marksOf(puzzle.size(), solutions->front());
}

bool measureFile(const char* path, Figures& figures)
{
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    const auto puzzles = readPuzzles(text.str());
    if (!puzzles) {
        std::cerr << "Cannot read " << path << "; gridfire-cli puzzle solve says why.\n";
        return false;
    }
    const auto good =
        std::ranges::count_if(*puzzles, [&](const Puzzle& puzzle) { return measure(puzzle, figures); });
    std::cout << good << " of " << puzzles->size() << " have one solution and were explained in true steps\n";
    return good == std::ssize(*puzzles);
}

void measureGenerator(Figures& figures)
{
    for (const int side : kSides) {
        for (const Grade grade : kGradeNames.values()) {
            const std::string name = "making " + std::to_string(side) + ' ' + std::string(kGradeNames[grade]);
            for (std::uint64_t seed = 0; seed < 200; ++seed)
                figures.time(name, [&] { return generate(side, grade, Seed{seed}); });
        }
    }
}

} // namespace
} // namespace gridfire::puzzle

int main(int argc, char** argv)
{
    gridfire::puzzle::Figures figures;
    bool good = true;
    if (argc > 1)
        good = measureFile(argv[1], figures);
    else
        measureGenerator(figures);
    figures.print();
    return good ? 0 : 1;
}
