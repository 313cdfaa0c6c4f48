#include "battleship/ai/layouts/finding.h"

#include <unordered_set>

namespace gridfire::battleship {
namespace {

constexpr int kPackingSteps = 40'000;
constexpr int kFirstAttemptSteps = 100;

/// Depth-first search with restarts. Attempts take turns at two ways to branch, and share their dead ends:
/// filling the board in reading order finds tight packings, while placing the longest ship first
/// soon proves that long ships are in each other's way.
class Packer {
public:
    Packer(const LayoutProblem& problem, Random& random)
        : problem_(problem), random_(random), inHand_(problem.fleet)
    {
    }

    Packing run()
    {
        int allowance = kFirstAttemptSteps;
        for (int spent = 0; spent + allowance <= kPackingSteps; allowance += allowance / 4) {
            spent += allowance;
            stepsLeft_ = allowance;
            inReadingOrder_ = !inReadingOrder_;
            if (solve(problem_.water))
                return {Fit::Fits, layout_, spent - stepsLeft_};
            if (stepsLeft_ >= 0)
                return {Fit::CannotFit, {}, spent - stepsLeft_};
        }
        return {.steps = kPackingSteps};
    }

private:
    struct Position {
        WideBits water;
        std::uint64_t ships = 0;

        bool operator==(const Position&) const = default;
    };
    struct PositionHash {
        std::size_t operator()(const Position& position) const
        {
            return position.water.hash() + position.ships;
        }
    };

    bool solve(WideBits water)
    {
        if (std::ssize(layout_) == problem_.shipCount())
            return !water.meets(problem_.hits);
        if (--stepsLeft_ < 0 || !trimToFleet(water))
            return false;
        Position position{water};
        for (const ShipGroup& group : inHand_)
            position.ships = (position.ships << 8) + group.ships;
        if (deadEnds_.contains(position))
            return false;
        if (branch(water))
            return true;
        if (stepsLeft_ >= 0)
            deadEnds_.insert(position);
        return false;
    }

    /// Drops the water that no ship in hand can use. False if what is left is plainly too little.
    bool trimToFleet(WideBits& water) const
    {
        // Ships that lie apart are tiles that do not overlap, once each is grown by a cell right and down.
        const int margin = problem_.apart ? 1 : 0;
        WideBits usable;
        int decks = 0;
        int tileArea = 0;
        for (const auto& [length, ships] : inHand_) {
            if (ships == 0)
                continue;
            usable = coverable(water, length);
            decks += ships * length;
            tileArea += ships * (length + margin) * (1 + margin);
            WideBits floor = usable | (usable << margin);
            floor |= floor << (margin * problem_.stride());
            if (floor.count() < tileArea)
                return false;
        }
        const WideBits hits = water & problem_.hits;
        water = usable;
        return usable.contains(hits) && hits.count() < decks;
    }

    WideBits coverable(const WideBits& water, int length) const
    {
        WideBits cells;
        for (const int step : {1, problem_.stride()}) {
            WideBits deck = startsWithin(water, length, step);
            for (int i = 0; i < length; ++i, deck = deck << step)
                cells |= deck;
        }
        return cells;
    }

    bool branch(WideBits water)
    {
        const bool hasHits = water.meets(problem_.hits);
        if (!hasHits && !inReadingOrder_)
            return placeAny(berthsOfLongest(water), water);
        const int bit = hasHits ? (water & problem_.hits).first() : water.first();
        if (placeAny(berthsOver(bit, water), water))
            return true;
        water.reset(bit);
        return !hasHits && solve(water);
    }

    Layout berthsOfLongest(const WideBits& water)
    {
        const int length = std::ranges::find_if(inHand_, &ShipGroup::ships)->length;
        Layout berths;
        for (const int step : {1, problem_.stride()})
            startsWithin(water, length, step).forEach([&](int start) {
                berths.push_back({start, step, length});
            });
        random_.shuffle(berths);
        return berths;
    }

    /// Mostly longest first, which packs best.
    Layout berthsOver(int bit, const WideBits& water)
    {
        Layout berths;
        for (const ShipGroup& group : inHand_) {
            if (group.ships > 0)
                forEachBerthOver(bit, water, group.length, problem_.stride(),
                                 [&](const Berth& berth) { berths.push_back(berth); });
        }
        constexpr int kShuffleOneIn = 4;
        if (random_.below(kShuffleOneIn) == 0)
            random_.shuffle(berths);
        return berths;
    }

    bool placeAny(const Layout& berths, const WideBits& water)
    {
        for (const Berth& berth : berths) {
            const WideBits cells = berth.cells();
            if (stepsLeft_ < 0 || !problem_.suitsHits(cells))
                continue;
            int& ships = std::ranges::find(inHand_, berth.length, &ShipGroup::length)->ships;
            --ships;
            layout_.push_back(berth);
            if (solve(water - problem_.claim(cells)))
                return true;
            layout_.pop_back();
            ++ships;
        }
        return false;
    }

    const LayoutProblem& problem_;
    Random& random_;
    std::vector<ShipGroup> inHand_;
    Layout layout_;
    std::unordered_set<Position, PositionHash> deadEnds_;
    int stepsLeft_ = 0;
    bool inReadingOrder_ = true;
};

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

/// The search packs towards the top left and across, so it is given the board a random way round.
Packing packAnyWayRound(LayoutProblem problem, Random& random)
{
    std::vector<Flip> undo;
    for (const Flip flip : {Flip::LeftRight, Flip::UpDown, Flip::Diagonal}) {
        if (random.below(2) != 0 || (flip == Flip::Diagonal && problem.width != problem.height))
            continue;
        for (WideBits* cells : {&problem.water, &problem.hits})
            std::exchange(*cells, {}).forEach([&](int bit) { cells->set(flipped(bit, flip, problem)); });
        undo.insert(undo.begin(), flip);
    }
    Packing packing = pack(problem, random);
    for (const Flip flip : undo) {
        for (Berth& berth : packing.layout) {
            const int bow = flipped(berth.start, flip, problem);
            const int stern = flipped(berth.bit(berth.length - 1), flip, problem);
            berth.start = std::min(bow, stern);
            berth.step = std::abs(stern - bow) < problem.stride() ? 1 : problem.stride();
        }
    }
    return packing;
}

} // namespace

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

void stir(const LayoutProblem& problem, Layout& layout, int times, Random& random)
{
    for (int i = 0; i < times && !layout.empty(); ++i) {
        Berth& moved = layout[random.below64(layout.size())];
        const WideBits water = problem.water - problem.claim(cellsOf(layout) - moved.cells());
        const WideBits hits = problem.hits & water;
        if (hits.none()) {
            moved = drawBerth(water, moved.length, problem.stride(), random).berth;
            continue;
        }
        Layout berths;
        forEachBerthOver(hits.first(), water, moved.length, problem.stride(), [&](const Berth& berth) {
            if (berth.cells().contains(hits))
                berths.push_back(berth);
        });
        moved = random.pick(berths);
    }
}

WideBits cellsOf(const Layout& layout)
{
    WideBits cells;
    for (const Berth& berth : layout)
        for (int i = 0; i < berth.length; ++i)
            cells.set(berth.bit(i));
    return cells;
}

Packing pack(const LayoutProblem& problem, Random& random)
{
    return Packer(problem, random).run();
}

Packing pack(const LayoutProblem& problem)
{
    Random random(Seed{}, "packing");
    return pack(problem, random);
}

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
        stir(problem, packing.layout, kStirsPerSearch, random);
        layouts.push_back(std::move(packing.layout));
    }
    return layouts;
}

} // namespace gridfire::battleship
