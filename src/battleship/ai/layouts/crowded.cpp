#include "battleship/ai/layouts/crowded.h"

#include "battleship/ai/layouts/draw.h"
#include "battleship/ai/layouts/packer.h"

namespace gridfire::battleship {
namespace {

constexpr std::size_t kMostSearches = 400;
constexpr int kStepsForAllSearches = 100'000;
constexpr int kStirsPerSearch = 200;

/// Each is its own inverse.
enum class Flip { LeftRight, UpDown, Diagonal };

int flipped(int bit, Flip flip, const LayoutProblem& problem)
{
    const int x = bit % problem.stride();
    const int y = bit / problem.stride();
    if (flip == Flip::Diagonal)
        return x * problem.stride() + y;
    return flip == Flip::UpDown ? (problem.height - 1 - y) * problem.stride() + x
                                : y * problem.stride() + problem.width - 1 - x;
}

LayoutProblem flipped(const LayoutProblem& problem, Flip flip)
{
    LayoutProblem image = problem;
    image.water = image.hits = {};
    problem.water.forEach([&](int bit) { image.water.set(flipped(bit, flip, problem)); });
    problem.hits.forEach([&](int bit) { image.hits.set(flipped(bit, flip, problem)); });
    return image;
}

Berth flipped(const Berth& berth, Flip flip, const LayoutProblem& problem)
{
    const int bow = flipped(berth.start, flip, problem);
    const int stern = flipped(berth.bit(berth.length - 1), flip, problem);
    return {std::min(bow, stern), std::abs(stern - bow) < problem.stride() ? 1 : problem.stride(),
            berth.length};
}

/// The search packs towards the top left and across, so it is given the board a random way round.
Packing packAnyWayRound(LayoutProblem problem, Random& random)
{
    std::vector<Flip> undo;
    for (const Flip flip : {Flip::LeftRight, Flip::UpDown, Flip::Diagonal}) {
        if (random.below(2) == 0 && (flip != Flip::Diagonal || problem.width == problem.height)) {
            problem = flipped(problem, flip);
            undo.insert(undo.begin(), flip);
        }
    }
    Packing packing = pack(problem, random);
    for (const Flip flip : undo)
        for (Berth& berth : packing.layout)
            berth = flipped(berth, flip, problem);
    return packing;
}

} // namespace

std::vector<Layout> searchForLayouts(const LayoutProblem& problem, Random& random,
                                     const std::stop_token& stop)
{
    std::vector<Layout> layouts;
    for (int steps = 0;
         steps < kStepsForAllSearches && layouts.size() < kMostSearches && !stop.stop_requested();) {
        // The first is the search that gives verdicts, so a problem that is said to fit gets a layout.
        Packing packing = steps == 0 ? pack(problem) : packAnyWayRound(problem, random);
        steps += 1 + packing.steps;
        if (packing.fit == Fit::CannotFit)
            break;
        if (packing.fit == Fit::TooCrowded)
            continue;
        for (int i = 0; i < kStirsPerSearch; ++i)
            stir(problem, packing.layout, random);
        layouts.push_back(std::move(packing.layout));
    }
    return layouts;
}

} // namespace gridfire::battleship
