#include "battleship/ai/layouts/finding.h"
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
    WeightedDraw(const LayoutProblem& problem, const std::vector<Berth>& berths)
        : problem_(problem), spotsOver_(problem.bitCount())
    {
        for (const Berth& berth : berths) {
            const WideBits cells = berth.cells();
            const auto group = std::ranges::find(problem.fleet, berth.length, &ShipGroup::length);
            (cells & problem.hits).forEach([&](int hit) {
                spotsOver_[hit].push_back({berth, cells, group - problem.fleet.begin()});
            });
        }
    }

    /// Nothing if some ship is left with no berth.
    std::optional<WeightedLayout> draw(Random& random)
    {
        drawn_ = {};
        water_ = problem_.water;
        inHand_ = problem_.fleet;
        while (water_.meets(problem_.hits))
            if (!place(drawOver((water_ & problem_.hits).first(), random)))
                return std::nullopt;
        for (const ShipGroup& group : inHand_) {
            while (group.ships > 0)
                if (!place(drawBerth(water_, group.length, problem_.stride(), random)))
                    return std::nullopt;
        }
        return std::move(drawn_);
    }

private:
    struct Spot {
        Berth berth;
        WideBits cells;
        std::ptrdiff_t group;
    };

    /// Each ship in hand is a choice of its own, since the ships placed later are told apart too.
    DrawnBerth drawOver(int hit, Random& random)
    {
        choices_.clear();
        for (const Spot& spot : spotsOver_[hit])
            if (water_.contains(spot.cells))
                choices_.insert(choices_.end(), inHand_[spot.group].ships, spot.berth);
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
        water_ -= problem_.claim(ship.berth.cells());
        --std::ranges::find(inHand_, ship.berth.length, &ShipGroup::length)->ships;
        return true;
    }

    const LayoutProblem& problem_;
    std::vector<std::vector<Spot>> spotsOver_; ///< By hit.
    WeightedLayout drawn_;
    WideBits water_;
    std::vector<ShipGroup> inHand_;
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
std::vector<Layout> resample(const LayoutProblem& problem, WeightedSample sample, Random& random)
{
    std::vector<Layout> copies;
    const double copiesPerWeight = sample.worth() / sample.weight;
    double owed = random.unit();
    for (WeightedLayout& each : sample.layouts) {
        for (owed += each.weight * copiesPerWeight; owed >= 1; owed -= 1) {
            stir(problem, each.layout, kStirsPerCopy, random);
            copies.push_back(each.layout);
        }
    }
    return copies;
}

} // namespace

std::optional<Tally> sampleLayouts(const LayoutProblem& problem, const std::stop_token& stop)
{
    if (problem.fleet.empty())
        return Tally{problem.hits.none() ? 1U : 0U};
    Random random(Seed{}, "sampling");
    const std::vector<Berth> berths = problem.berths();
    WeightedDraw weightedDraw(problem, berths);
    WeightedSample sample;
    runVectorised([&] {
        for (int i = 0;
             i < (sample.worth() < kAmpleSamples ? kMostDraws : kFewestDraws) && !stop.stop_requested(); ++i)
            if (auto layout = weightedDraw.draw(random))
                sample.add(std::move(*layout));
    });
    const std::vector<Layout> layouts = sample.worth() < kTooFewSamples
                                            ? searchForLayouts(problem, random, stop)
                                            : resample(problem, std::move(sample), random);
    if (stop.stop_requested())
        return std::nullopt;

    std::vector<std::uint64_t> uses(2 * (problem.fleet.front().length + 1) * problem.bitCount());
    const auto usesOf = [&](const Berth& berth) -> std::uint64_t& {
        return uses[(2 * berth.length + (berth.step == 1 ? 0 : 1)) * problem.bitCount() + berth.start];
    };
    for (const Layout& layout : layouts)
        for (const Berth& berth : layout)
            ++usesOf(berth);
    const auto countOf = [&](const Berth& berth) { return BerthCount{berth, usesOf(berth)}; };
    return Tally{layouts.size(), mapped(berths, countOf), false};
}

} // namespace gridfire::battleship
