#include "battleship/ai/hiding.h"

#include "battleship/ai/layouts/draw.h"

namespace gridfire::battleship {
namespace {

constexpr int kRimTickets = 3;
constexpr int kPackingsCompared = 100;
constexpr int kHideoutsCompared = 8;

bool liesAlongRim(const Puzzle& puzzle, const Berth& berth)
{
    const int x = berth.start % puzzle.stride();
    const int y = berth.start / puzzle.stride();
    const bool onSide = x == 0 || x == puzzle.width - 1;
    const bool onEnd = y == 0 || y == puzzle.height - 1;
    if (berth.length == 1)
        return onSide || onEnd;
    return berth.step == 1 ? onEnd : onSide;
}

/// Fewer berths cover the rim, so a hunter comes to it last.
BlindDraw drawFavouringRim(const Puzzle& puzzle)
{
    return BlindDraw(puzzle,
                     [&](const Berth& berth) { return liesAlongRim(puzzle, berth) ? kRimTickets : 1; });
}

/// The best of several draws, or of as many as succeed.
template <class Draw, class Cost>
std::optional<Layout> cheapestOf(int draws, Draw draw, Cost costOf)
{
    std::optional<Layout> best;
    double lowest = 0;
    for (int i = 0; i < draws; ++i) {
        std::optional<Layout> layout = draw();
        if (!layout)
            break;
        if (const double cost = costOf(*layout); !best || cost < lowest) {
            best = std::move(layout);
            lowest = cost;
        }
    }
    return best;
}

/// Perelman's idea: the shortest ships take longest to find, so the others huddle together and along the rim,
/// where sinking them reveals least, and leave the shortest the widest sea.
std::optional<Layout> leaveWidestSea(const Puzzle& puzzle, Random& random)
{
    Puzzle longShips = puzzle;
    longShips.fleet.pop_back();
    const auto seaLeftBy = [&](const Layout& layout) { return puzzle.water - puzzle.claim(cellsOf(layout)); };
    BlindDraw huddles = drawFavouringRim(longShips);
    std::optional<Layout> layout = cheapestOf(
        kPackingsCompared, [&] { return huddles.draw(random); },
        [&](const Layout& huddle) { return -seaLeftBy(huddle).count(); });
    if (!layout)
        return std::nullopt;

    Puzzle shortShips = puzzle;
    shortShips.fleet = {puzzle.fleet.back()};
    shortShips.water = seaLeftBy(*layout);
    const std::optional<Layout> rest = BlindDraw(shortShips).draw(random);
    if (!rest)
        return std::nullopt;
    layout->insert(layout->end(), rest->begin(), rest->end());
    return layout;
}

/// A ship is found by the first shot on any of its cells, and a game lasts until the shortest are found.
double exposureOf(const Layout& layout, const BitWeights& danger)
{
    double exposure = 0;
    for (const Berth& berth : layout) {
        for (int i = 0; i < berth.length; ++i)
            exposure += danger[berth.bit(i)] / (berth.length * berth.length);
    }
    return exposure;
}

} // namespace

std::optional<Layout> hideFleet(const Puzzle& puzzle, const BitWeights& danger, Random& random)
{
    const auto draw = [&] {
        return puzzle.apart && puzzle.fleet.size() > 1 ? leaveWidestSea(puzzle, random)
                                                       : drawFavouringRim(puzzle).draw(random);
    };
    if (danger.empty())
        return draw();
    return cheapestOf(kHideoutsCompared, draw,
                      [&](const Layout& layout) { return exposureOf(layout, danger); });
}

} // namespace gridfire::battleship
