#include "battleship/ai/layouts/sampler.h"

#include "battleship/ai/layouts/crowded.h"
#include "battleship/ai/layouts/draw.h"
#include "battleship/ai/layouts/vector_width.h"

namespace gridfire::battleship {
namespace {

// Draws go on past the fewest while they are worth less than kAmpleSamples.
constexpr int kFewestDraws = 10'000;
constexpr int kMostDraws = 30'000;
constexpr double kAmpleSamples = 2'000;
constexpr double kTooFewSamples = 50;
constexpr int kStirsPerCopy = 10;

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
            const auto flotilla = std::ranges::find(puzzle.fleet, berth.length, &Flotilla::length);
            (cells & puzzle.hits).forEach([&](int hit) {
                spotsOver_[hit].push_back({berth, cells, flotilla - puzzle.fleet.begin()});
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
        for (const Flotilla& flotilla : inHand_) {
            while (flotilla.ships > 0)
                if (!place(drawBerth(water_, flotilla.length, puzzle_.stride(), random)))
                    return std::nullopt;
        }
        return std::move(drawn_);
    }

private:
    struct Spot {
        Berth berth;
        WideBits cells;
        std::ptrdiff_t flotilla;
    };

    /// Each ship in hand is a choice of its own, since the ships placed later are told apart too.
    DrawnBerth drawOver(int hit, Random& random)
    {
        choices_.clear();
        for (const Spot& spot : spotsOver_[hit])
            if (water_.contains(spot.cells))
                choices_.insert(choices_.end(), inHand_[spot.flotilla].ships, spot.berth);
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
        --std::ranges::find(inHand_, ship.berth.length, &Flotilla::length)->ships;
        return true;
    }

    const Puzzle& puzzle_;
    std::vector<std::vector<Spot>> spotsOver_; ///< By hit.
    WeightedLayout drawn_;
    WideBits water_;
    std::vector<Flotilla> inHand_;
    Layout choices_;
};

struct WeightedSample {
    std::vector<WeightedLayout> layouts;
    double weight = 0;
    double squaredWeight = 0;

    void add(WeightedLayout drawn)
    {
        weight += drawn.weight;
        squaredWeight += drawn.weight * drawn.weight;
        layouts.push_back(std::move(drawn));
    }

    /// How many uniform draws would tell as much: few, if a few heavy layouts speak for all.
    double worth() const { return layouts.empty() ? 0 : weight * weight / squaredWeight; }
};

/// Turns weights into numbers of copies, as many in all as the sample is worth. Stirring tells copies apart.
std::vector<Layout> resample(const Puzzle& puzzle, WeightedSample sample, Random& random)
{
    std::vector<Layout> copies;
    const double copiesPerWeight = sample.worth() / sample.weight;
    double owed = random.unit();
    for (WeightedLayout& each : sample.layouts) {
        for (owed += each.weight * copiesPerWeight; owed >= 1; owed -= 1) {
            for (int i = 0; i < kStirsPerCopy; ++i)
                stir(puzzle, each.layout, random);
            copies.push_back(each.layout);
        }
    }
    return copies;
}

Tally tallyOf(const Puzzle& puzzle, const std::vector<Berth>& berths, const std::vector<Layout>& layouts)
{
    std::vector<std::uint64_t> uses(2 * (puzzle.fleet.front().length + 1) * puzzle.bitCount());
    const auto usesOf = [&](const Berth& berth) -> std::uint64_t& {
        return uses[(2 * berth.length + (berth.step == 1 ? 0 : 1)) * puzzle.bitCount() + berth.start];
    };
    for (const Layout& layout : layouts)
        for (const Berth& berth : layout)
            ++usesOf(berth);
    Tally tally{.total = layouts.size(), .exact = false};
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
    WeightedSample sample;
    runVectorised([&] {
        for (int i = 0;
             i < (sample.worth() < kAmpleSamples ? kMostDraws : kFewestDraws) && !stop.stop_requested(); ++i)
            if (auto layout = weightedDraw.draw(random))
                sample.add(std::move(*layout));
    });
    const std::vector<Layout> layouts = sample.worth() < kTooFewSamples
                                            ? searchForLayouts(puzzle, random, stop)
                                            : resample(puzzle, std::move(sample), random);
    if (stop.stop_requested())
        return std::nullopt;
    return tallyOf(puzzle, berths, layouts);
}

} // namespace gridfire::battleship
