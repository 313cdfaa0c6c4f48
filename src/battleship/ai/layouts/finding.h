#pragma once

#include "battleship/ai/layouts/layout_problem.h"
#include "common/random.h"

// Ways to come by a layout: by luck, or by search.
namespace gridfire::battleship {

struct DrawnBerth {
    Berth berth;
    int choices = 0; ///< How many it was drawn from. If none, `berth` means nothing.
};

/// One of the berths of `length` within `water`, each as likely as the next.
inline DrawnBerth drawBerth(const WideBits& water, int length, int stride, Random& random)
{
    const WideBits across = startsWithin(water, length, 1);
    const WideBits down = startsWithin(water, length, stride);
    const int acrossCount = across.count();
    const int choices = acrossCount + down.count();
    if (choices == 0)
        return {};
    const int rank = random.below(choices);
    if (rank < acrossCount)
        return {{across.nth(rank), 1, length}, choices};
    return {{down.nth(rank - acrossCount), stride, length}, choices};
}

/// Draws layouts for a problem without hits by placing each ship blindly, and starting all over on any clash.
/// Going on from the ship that clashed would be quicker, but would favour some layouts.
class BlindDraw {
public:
    using Tickets = std::function<int(const Berth&)>;

    /// A layout's chance is in proportion to the product of its berths' tickets: without them, uniform.
    explicit BlindDraw(const LayoutProblem& problem, const Tickets& tickets = {});

    /// Nothing once this object has used up its tries, which take some tens of milliseconds.
    std::optional<Layout> draw(Random& random);

private:
    struct Spot {
        Berth berth;
        WideBits cells;
        WideBits claim;
    };

    std::vector<int> lengths_;
    std::vector<std::vector<Spot>> spots_; ///< By length.
    /// The Russian fleet takes 4,000 tries on average, so it runs out once in e^50 draws.
    int triesLeft_ = 200'000;
};

/// So many times, moves one ship of a layout to a berth drawn from all that the others and the hits leave it.
/// A uniformly random layout stays one.
void stir(const LayoutProblem& problem, Layout& layout, int times, Random& random);

WideBits cellsOf(const Layout& layout);

struct Packing {
    Fit fit = Fit::TooCrowded;
    Layout layout; ///< Set if it fits.
    int steps = 0; ///< The work that it took.
};

/// Searches for one layout, or for proof that there is none, for a few tens of milliseconds at most.
Packing pack(const LayoutProblem& problem, Random& random);

/// The same search with a fixed seed, so that a problem always gets the same verdict.
Packing pack(const LayoutProblem& problem);

/// For a board too crowded to draw layouts by luck: as many as a work budget allows, each from a search of
/// its own. They favour no side or direction, but are only roughly uniform.
std::vector<Layout> searchForLayouts(const LayoutProblem& problem, Random& random,
                                     const std::stop_token& stop);

} // namespace gridfire::battleship
