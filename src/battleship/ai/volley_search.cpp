#include "battleship/ai/volley_search.h"

#include "battleship/ai/belief.h"
#include "battleship/ai/lookahead.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <map>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace gridfire::battleship {
namespace {

using Cells = WoundedShip::Cells;
using Option = WoundedShip::Option;

/// Splits `options` by whether they cover `cell`, keeping their order: sums must round alike everywhere.
std::pair<std::span<Option>, std::span<Option>> splitBy(std::span<Option> options, Cells cell)
{
    auto border = options.begin();
    for (auto each = options.begin(); each != options.end(); ++each) {
        if ((each->open & cell) != 0)
            std::rotate(border++, each, each + 1);
    }
    return {{options.begin(), border}, {border, options.end()}};
}

/// The misses to expect from firing at the likeliest cell until the ship sinks, times the chance of
/// `options`.
double missesToSink(std::span<Option> options, Cells shot)
{
    if (options.size() < 2)
        return 0;
    std::array<double, std::numeric_limits<Cells>::digits> chances{};
    double afloat = 0;
    for (const auto& [open, chance] : options) {
        afloat += (open & ~shot) != 0 ? chance : 0;
        for (Cells rest = open & ~shot; rest != 0; rest &= rest - 1)
            chances[std::countr_zero(rest)] += chance;
    }
    if (afloat == 0)
        return 0;
    const auto likeliest = std::ranges::max_element(chances) - chances.begin();
    const Cells cell = Cells{1} << likeliest;
    const auto [hit, missed] = splitBy(options, cell);
    return afloat - chances[likeliest] + missesToSink(hit, shot | cell) + missesToSink(missed, shot | cell);
}

/// The ship whose first hit, in reading order, is a given one, and what a volley would do towards sinking it.
/// Where that hit may belong to the ship of an earlier one, the chances of its berths add up to less than 1.
class WoundedShip {
public:
    /// Some of the ship's possible cells. They form a cross, so there are 28 at most.
    using Cells = std::uint32_t;

    /// All three are means over the ship's berths.
    struct Outlook {
        double hits = 0;
        double missesToCome = 0; ///< After the volley, in finishing the ship by single shots.
        double afloat = 0;
    };

    /// One for each hit that could be a ship's first.
    static std::vector<WoundedShip> allIn(const LayoutProblem& problem, const Belief& belief)
    {
        std::map<int, WoundedShip> byFirstHit;
        for (const auto& [berth, chance, wounded] : belief) {
            if (wounded)
                byFirstHit[(berth.cells() & problem.hits).first()].add(berth.cells() - problem.hits, chance);
        }
        std::vector<WoundedShip> ships;
        ships.reserve(byFirstHit.size());
        for (auto& [hit, ship] : byFirstHit)
            ships.push_back(std::move(ship));
        return ships;
    }

    /// Empty if the ship cannot be on `bit`.
    Cells cellAt(int bit) const
    {
        const auto found = std::ranges::find(bits_, bit);
        return found == bits_.end() ? 0 : Cells{1} << (found - bits_.begin());
    }

    const Outlook& after(Cells volley) const
    {
        const auto [entry, isNew] = known_.try_emplace(volley);
        if (isNew)
            entry->second = workOut(volley);
        return entry->second;
    }

    struct Option {
        Cells open = 0; ///< The berth's cells that are not yet hit.
        double chance = 0;
    };

private:
    void add(const WideBits& open, double chance)
    {
        Option option{.chance = chance};
        open.forEach([&](int bit) {
            if (cellAt(bit) == 0)
                bits_.push_back(bit);
            option.open |= cellAt(bit);
        });
        options_.push_back(option);
    }

    Outlook workOut(Cells volley) const
    {
        Outlook outlook;
        for (const auto& [open, chance] : options_) {
            outlook.hits += chance * std::popcount(open & volley);
            outlook.afloat += (open & ~volley) != 0 ? chance : 0;
        }
        // The answers tell two berths apart unless the volley hits both on the same cells.
        const auto answers = [&](const Option& option) { return option.open & volley; };
        std::vector<Option> options = options_;
        std::ranges::stable_sort(options, {}, answers);
        for (auto first = options.begin(); first != options.end();) {
            const auto last = std::ranges::upper_bound(first, options.end(), answers(*first), {}, answers);
            outlook.missesToCome += missesToSink({first, last}, volley);
            first = last;
        }
        return outlook;
    }

    std::vector<int> bits_; ///< Of the problem, by bit of Cells.
    std::vector<Option> options_;
    mutable std::map<Cells, Outlook> known_;
};

constexpr double kPlanFavour = 1.2;
/// Ending the game now saves part of one more volley: this share of its shots.
constexpr double kWinningWorth = 0.5;

/// What all drafts of one volley have in common: the position, sorted into wounded ships and the hunt.
struct VolleyProspects {

    VolleyProspects(const LayoutProblem& problem, const Belief& belief)
        : fleet(problem.fleet), wounded(WoundedShip::allIn(problem, belief)), unhurtOver(problem.bitCount()),
          favour(problem.bitCount(), 1)
    {
        for (const Rating& rating : rateByChance(problem, belief))
            targets.push_back(rating.bit);
        for (const BerthChance& each : belief) {
            if (each.wounded)
                continue;
            for (int i = 0; i < each.berth.length; ++i)
                unhurtOver[each.berth.bit(i)].push_back(static_cast<int>(unhurt.size()));
            unhurt.push_back(each);
            hiding[each.berth.length] += each.chance;
        }
        if (unhurt.empty())
            return;
        if (problem.isNarrow() && fleet.back().length > 1)
            plannedShots(problem, belief).forEach([&](int bit) { favour[bit] = kPlanFavour; });

        double allFound = 1;
        for (const auto& [length, ships] : fleet) {
            for (int ship = 0; ship < ships; ++ship)
                allFound *= std::max(0.0, 1 - hiding[length] / ships);
        }
        double mostFinds = 0;
        for (const int bit : targets) {
            double finds = 0;
            for (const int index : unhurtOver[bit])
                finds += unhurt[index].chance;
            mostFinds = std::max(mostFinds, finds * favour[bit]);
        }
        findWorth = (1 - allFound) / mostFinds;
    }

    std::vector<ShipGroup> fleet;
    std::vector<int> targets; ///< The open cells that could hold a ship.
    std::vector<WoundedShip> wounded;
    Belief unhurt;
    std::vector<std::vector<int>> unhurtOver;        ///< Indices into `unhurt`, by bit.
    std::array<double, kMaxShipLength + 1> hiding{}; ///< How many ships are unhurt, by length.
    BitWeights favour;                               ///< Above 1 on the cells of the hunt's plan.
    double findWorth = 0; ///< Such that the best shot in search of an unhurt ship saves one later shot.
};

/// A volley in the making, and its worth in later shots saved. Ships are taken to lie independently.
class VolleyDraft {
public:
    /// For a volley that will have `size` shots, where a hit on a wounded ship counts for `hitWorth`.
    VolleyDraft(const VolleyProspects& prospects, int size, double hitWorth)
        : prospects_(&prospects), size_(size), hitWorth_(hitWorth), covers_(prospects.unhurt.size()),
          onWounded_(prospects.wounded.size())
    {
    }

    const std::vector<int>& bits() const { return bits_; }
    double worth() const { return worthOf(effect_); }

    /// The targets not yet in the volley, rated by what it would be worth with them.
    std::vector<Rating> rateAdditions() const
    {
        std::vector<Rating> ratings;
        for (const int bit : prospects_->targets) {
            if (!called_.test(bit))
                ratings.push_back({bit, worthOf(effectWith(bit))});
        }
        return ratings;
    }

    void add(int bit)
    {
        effect_ = effectWith(bit);
        bits_.push_back(bit);
        called_.set(bit);
        for (const int index : prospects_->unhurtOver[bit]) {
            Cover& cover = covers_[index];
            cover = {cover.shots + 1, std::max(cover.favour, prospects_->favour[bit])};
        }
        for (std::size_t i = 0; i < onWounded_.size(); ++i)
            onWounded_[i] |= prospects_->wounded[i].cellAt(bit);
    }

private:
    struct Effect {
        double finds = 0;
        double woundedWorth = 0;
        double woundedSunk = 1;                              ///< The chance that all are.
        std::array<double, kMaxShipLength + 1> unhurtSunk{}; ///< How many, by length.
    };
    /// What the volley does to one unhurt berth.
    struct Cover {
        int shots = 0;
        double favour = 0; ///< The highest among those shots.
    };

    Effect effectWith(int bit) const
    {
        Effect effect{.finds = effect_.finds, .unhurtSunk = effect_.unhurtSunk};
        for (const int index : prospects_->unhurtOver[bit]) {
            const double chance = prospects_->unhurt[index].chance;
            const int length = prospects_->unhurt[index].berth.length;
            const Cover& cover = covers_[index];
            effect.finds += chance * std::max(0.0, prospects_->favour[bit] - cover.favour);
            if (cover.shots + 1 == length)
                effect.unhurtSunk[length] += chance;
        }
        for (std::size_t i = 0; i < onWounded_.size(); ++i) {
            const WoundedShip& ship = prospects_->wounded[i];
            const auto& [hits, missesToCome, afloat] = ship.after(onWounded_[i] | ship.cellAt(bit));
            effect.woundedWorth += hitWorth_ * hits - missesToCome;
            effect.woundedSunk *= std::max(0.0, 1 - afloat);
        }
        return effect;
    }

    double worthOf(const Effect& effect) const
    {
        double allSunk = effect.woundedSunk;
        for (const auto& [length, ships] : prospects_->fleet) {
            const double left = prospects_->hiding[length] - effect.unhurtSunk[length];
            for (int ship = 0; ship < ships; ++ship)
                allSunk *= std::max(0.0, 1 - left / ships);
        }
        return prospects_->findWorth * effect.finds + effect.woundedWorth + kWinningWorth * size_ * allSunk;
    }

    const VolleyProspects* prospects_;
    int size_;
    double hitWorth_;
    std::vector<int> bits_;
    WideBits called_;
    std::vector<Cover> covers_;
    std::vector<WoundedShip::Cells> onWounded_;
    Effect effect_;
};

/// Less than a whole shot: a hit that is put off can still be made later, while the search gains by every
/// answer that comes early.
constexpr double kHitWorth = 0.8;
constexpr double kEagerHitWorth = 10;

struct VolleySearch {
    const VolleyProspects& prospects;
    int size;
    Random& random;

    /// Adds the best cell to `start` until the volley is full.
    VolleyDraft complete(std::span<const int> start, double hitWorth = kHitWorth)
    {
        VolleyDraft draft(prospects, size, hitWorth);
        for (const int bit : start)
            draft.add(bit);
        while (std::ssize(draft.bits()) < size) {
            std::vector<Rating> ratings = draft.rateAdditions();
            keepNearBest(ratings, kAsGood);
            draft.add(random.pick(ratings).bit);
        }
        return draft;
    }

    /// Chooses each cell once more, now that the others are known.
    VolleyDraft reconsider(VolleyDraft draft)
    {
        for (int i = 0; i < size; ++i)
            draft = complete(std::span(draft.bits()).subspan(1));
        return draft;
    }
};

} // namespace

std::vector<int> planVolley(const LayoutProblem& problem, const Belief& belief, int size, Random& random)
{
    const VolleyProspects prospects(problem, belief);
    VolleySearch search{prospects, std::min(size, static_cast<int>(prospects.targets.size())), random};
    const VolleyDraft steady = search.reconsider(search.complete({}));
    const std::vector<int> lengths = problem.lengths();
    if (std::accumulate(lengths.begin(), lengths.end(), 0) - problem.hits.count() > size)
        return steady.bits();
    // A win takes several cells at once, and a search that adds one at a time may not see it coming.
    const VolleyDraft eager = search.reconsider(search.complete(search.complete({}, kEagerHitWorth).bits()));
    return eager.worth() > steady.worth() ? eager.bits() : steady.bits();
}

} // namespace gridfire::battleship
