#pragma once

#include "battleship/ai/layouts/layout_problem.h"
#include "common/random.h"

#include <functional>
#include <optional>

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

/// Moves one ship of a layout to a berth drawn from all that the others and the hits leave it.
/// A uniformly random layout stays one.
void stir(const LayoutProblem& problem, Layout& layout, Random& random);

WideBits cellsOf(const Layout& layout);

} // namespace gridfire::battleship
