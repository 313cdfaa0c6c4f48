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

int flipped(int bit, Flip flip, const Puzzle& puzzle)
{
    const int x = bit % puzzle.stride();
    const int y = bit / puzzle.stride();
    if (flip == Flip::Diagonal)
        return x * puzzle.stride() + y;
    return flip == Flip::UpDown ? (puzzle.height - 1 - y) * puzzle.stride() + x
                                : y * puzzle.stride() + puzzle.width - 1 - x;
}

Puzzle flipped(const Puzzle& puzzle, Flip flip)
{
    Puzzle image = puzzle;
    image.water = image.hits = {};
    puzzle.water.forEach([&](int bit) { image.water.set(flipped(bit, flip, puzzle)); });
    puzzle.hits.forEach([&](int bit) { image.hits.set(flipped(bit, flip, puzzle)); });
    return image;
}

Berth flipped(const Berth& berth, Flip flip, const Puzzle& puzzle)
{
    const int bow = flipped(berth.start, flip, puzzle);
    const int stern = flipped(berth.bit(berth.length - 1), flip, puzzle);
    return {std::min(bow, stern), std::abs(stern - bow) < puzzle.stride() ? 1 : puzzle.stride(),
            berth.length};
}

/// The search packs towards the top left and across, so it is given the board a random way round.
Packing packAnyWayRound(Puzzle puzzle, Random& random)
{
    std::vector<Flip> undo;
    for (const Flip flip : {Flip::LeftRight, Flip::UpDown, Flip::Diagonal}) {
        if (random.below(2) == 0 && (flip != Flip::Diagonal || puzzle.width == puzzle.height)) {
            puzzle = flipped(puzzle, flip);
            undo.insert(undo.begin(), flip);
        }
    }
    Packing packing = pack(puzzle, random);
    for (const Flip flip : undo)
        for (Berth& berth : packing.layout)
            berth = flipped(berth, flip, puzzle);
    return packing;
}

} // namespace

std::vector<Layout> searchForLayouts(const Puzzle& puzzle, Random& random, const std::stop_token& stop)
{
    std::vector<Layout> layouts;
    for (int steps = 0;
         steps < kStepsForAllSearches && layouts.size() < kMostSearches && !stop.stop_requested();) {
        // The first is the search that gives verdicts, so a puzzle that is said to fit gets a layout.
        Packing packing = steps == 0 ? pack(puzzle) : packAnyWayRound(puzzle, random);
        steps += 1 + packing.steps;
        if (packing.fit == Fit::CannotFit)
            break;
        if (packing.fit == Fit::TooCrowded)
            continue;
        for (int i = 0; i < kStirsPerSearch; ++i)
            stir(puzzle, packing.layout, random);
        layouts.push_back(std::move(packing.layout));
    }
    return layouts;
}

} // namespace gridfire::battleship
