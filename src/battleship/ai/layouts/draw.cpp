#include "battleship/ai/layouts/draw.h"

namespace gridfire::battleship {

BlindDraw::BlindDraw(const LayoutProblem& problem, const Tickets& tickets)
    : lengths_(problem.lengths()), spots_(lengths_.empty() ? 0 : lengths_.front() + 1)
{
    for (const Berth& berth : problem.berths()) {
        std::vector<Spot>& spots = spots_[berth.length];
        spots.insert(spots.end(), tickets ? tickets(berth) : 1,
                     {berth, berth.cells(), problem.claim(berth.cells())});
    }
    if (std::ranges::any_of(lengths_, [&](int length) { return spots_[length].empty(); }))
        triesLeft_ = 0;
}

std::optional<Layout> BlindDraw::draw(Random& random)
{
    for (Layout layout; triesLeft_ > 0; layout.clear()) {
        --triesLeft_;
        WideBits taken;
        for (const int length : lengths_) {
            const std::vector<Spot>& spots = spots_[length];
            const Spot& spot = spots[random.below(static_cast<int>(spots.size()))];
            if (taken.meets(spot.cells))
                break;
            taken |= spot.claim;
            layout.push_back(spot.berth);
        }
        if (layout.size() == lengths_.size())
            return layout;
    }
    return std::nullopt;
}

void stir(const LayoutProblem& problem, Layout& layout, Random& random)
{
    if (layout.empty())
        return;
    Berth& moved = layout[random.below64(layout.size())];
    const WideBits water = problem.water - problem.claim(cellsOf(layout) - moved.cells());
    const WideBits hits = problem.hits & water;
    if (hits.none()) {
        moved = drawBerth(water, moved.length, problem.stride(), random).berth;
        return;
    }
    Layout berths;
    forEachBerthOver(hits.first(), water, moved.length, problem.stride(), [&](const Berth& berth) {
        if (berth.cells().contains(hits))
            berths.push_back(berth);
    });
    moved = random.pick(berths);
}

WideBits cellsOf(const Layout& layout)
{
    WideBits cells;
    for (const Berth& berth : layout)
        for (int i = 0; i < berth.length; ++i)
            cells.set(berth.bit(i));
    return cells;
}

} // namespace gridfire::battleship
