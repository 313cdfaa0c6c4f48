#include "battleship/ai/layouts/sampler.h"

#include "battleship/ai/layouts/draw.h"
#include "battleship/ai/layouts/packer.h"
#include "battleship/ai/layouts/vector_width.h"

namespace gridfire::battleship {
namespace {

constexpr int kSamples = 10'000;
constexpr int kStirsPerCopy = 4;

struct WeightedLayout {
    Layout layout;
    double weight = 1;
};

/// Places ships one after another, those over the hits first. That favours the layouts that offer few choices
/// on the way; weighting each by the product of its choices cancels the favour exactly.
class WeightedDraw {
public:
    WeightedDraw(const Puzzle& puzzle, const std::vector<Berth>& berths)
        : puzzle_(puzzle), spotsOver_(puzzle.bitCount())
    {
        for (const Berth& berth : berths) {
            const WideBits cells = berth.cells();
            const auto squadron = std::ranges::find(puzzle.fleet, berth.length, &Squadron::length);
            (cells & puzzle.hits).forEach([&](int hit) {
                spotsOver_[hit].push_back({berth, cells, squadron - puzzle.fleet.begin()});
            });
        }
    }

    /// Nothing if some ship is left with no berth.
    std::optional<WeightedLayout> draw(Random& random)
    {
        drawn_ = {};
        water_ = puzzle_.water;
        inHand_ = puzzle_.fleet;
        while (water_.meets(puzzle_.hits))
            if (!place(drawOver((water_ & puzzle_.hits).first(), random)))
                return std::nullopt;
        for (const Squadron& squadron : inHand_) {
            while (squadron.ships > 0)
                if (!place(drawBerth(water_, squadron.length, puzzle_.stride(), random)))
                    return std::nullopt;
        }
        return std::move(drawn_);
    }

private:
    struct Spot {
        Berth berth;
        WideBits cells;
        std::ptrdiff_t squadron;
    };

    /// Each ship in hand is a choice of its own, since the ships placed later are told apart too.
    DrawnBerth drawOver(int hit, Random& random)
    {
        choices_.clear();
        for (const Spot& spot : spotsOver_[hit])
            if (water_.contains(spot.cells))
                choices_.insert(choices_.end(), inHand_[spot.squadron].ships, spot.berth);
        if (choices_.empty())
            return {};
        return {random.pick(choices_), static_cast<int>(choices_.size())};
    }

    bool place(const DrawnBerth& ship)
    {
        if (ship.choices == 0)
            return false;
        drawn_.layout.push_back(ship.berth);
        drawn_.weight *= ship.choices;
        water_ -= puzzle_.claim(ship.berth.cells());
        --std::ranges::find(inHand_, ship.berth.length, &Squadron::length)->ships;
        return true;
    }

    const Puzzle& puzzle_;
    std::vector<std::vector<Spot>> spotsOver_; ///< By hit.
    WeightedLayout drawn_;
    WideBits water_;
    std::vector<Squadron> inHand_;
    Layout choices_;
};

/// Turns weights into numbers of copies, kSamples in all. Copies are stirred, so that a few heavy layouts
/// do not speak for all.
Tally tallyByWeight(const Puzzle& puzzle, const std::vector<Berth>& berths,
                    std::vector<WeightedLayout>& drawn, Random& random)
{
    double totalWeight = 0;
    for (const WeightedLayout& each : drawn)
        totalWeight += each.weight;

    std::vector<std::uint64_t> uses(2 * (puzzle.fleet.front().length + 1) * puzzle.bitCount());
    const auto usesOf = [&](const Berth& berth) -> std::uint64_t& {
        return uses[(2 * berth.length + (berth.step == 1 ? 0 : 1)) * puzzle.bitCount() + berth.start];
    };
    Tally tally{.exact = false};
    double owed = random.unit();
    for (WeightedLayout& each : drawn) {
        for (owed += each.weight / totalWeight * kSamples; owed >= 1; owed -= 1) {
            for (int i = 0; i < kStirsPerCopy; ++i)
                stir(puzzle, each.layout, random);
            for (const Berth& berth : each.layout)
                ++usesOf(berth);
            ++tally.total;
        }
    }
    for (const Berth& berth : berths)
        tally.berths.push_back({berth, usesOf(berth)});
    return tally;
}

} // namespace

std::optional<Tally> sampleLayouts(const Puzzle& puzzle, const std::stop_token& stop)
{
    if (puzzle.fleet.empty())
        return Tally{puzzle.hits.none() ? 1U : 0U};
    Random random(Seed{}, "sampling");
    const std::vector<Berth> berths = puzzle.berths();
    WeightedDraw weightedDraw(puzzle, berths);
    std::vector<WeightedLayout> drawn;
    runVectorised([&] {
        for (int i = 0; i < kSamples && !stop.stop_requested(); ++i)
            if (auto layout = weightedDraw.draw(random))
                drawn.push_back(std::move(*layout));
    });
    if (stop.stop_requested())
        return std::nullopt;
    if (drawn.empty()) {
        // Too crowded for luck: all that is left is to stir one layout found by search.
        if (Packing packing = pack(puzzle); packing.fit == Fit::Fits)
            drawn.push_back({std::move(packing.layout)});
    }
    return tallyByWeight(puzzle, berths, drawn, random);
}

} // namespace gridfire::battleship
