#include "battleship/ai/admiral.h"

#include <limits>
#include <span>

namespace gridfire::battleship {
namespace {

constexpr double kPlanFavour = 1.2;
/// Ending the game now saves part of one more volley: this share of its shots.
constexpr double kWinningWorth = 0.5;
/// Less than a whole shot: a hit that is put off can still be made later, while the search gains by every
/// answer that comes early.
constexpr double kHitWorth = 0.8;
constexpr double kEagerHitWorth = 10;

/// Some of a wounded ship's possible cells. They form a cross, so there are 28 at most.
using Cells = std::uint32_t;

struct Option {
    Cells open = 0; ///< The berth's cells that are not yet hit.
    double chance = 0;
};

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
    // Those that cover the cell go first, in their order: sums must round alike everywhere.
    auto border = options.begin();
    for (auto each = options.begin(); each != options.end(); ++each) {
        if ((each->open & cell) != 0)
            std::rotate(border++, each, each + 1);
    }
    return afloat - chances[likeliest] + missesToSink({options.begin(), border}, shot | cell) +
           missesToSink({border, options.end()}, shot | cell);
}

/// The ship whose first hit, in reading order, is a given one, and what a volley would do towards sinking it.
/// Where that hit may belong to the ship of an earlier one, the chances of its berths add up to less than 1.
class WoundedShip {
public:
    /// All three are means over the ship's berths.
    struct Outlook {
        double hits = 0;
        double missesToCome = 0; ///< After the volley, in finishing the ship by single shots.
        double afloat = 0;
    };

    void add(const WideBits& open, double chance)
    {
        Option& option = options_.emplace_back(Option{.chance = chance});
        open.forEach([&](int bit) {
            if (cellAt(bit) == 0)
                bits_.push_back(bit);
            option.open |= cellAt(bit);
        });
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
        Outlook& outlook = entry->second;
        if (!isNew)
            return outlook;
        // The answers tell two berths apart unless the volley hits both on the same cells.
        std::map<Cells, std::vector<Option>> byAnswers;
        for (const Option& option : options_) {
            outlook.hits += option.chance * std::popcount(option.open & volley);
            outlook.afloat += (option.open & ~volley) != 0 ? option.chance : 0;
            byAnswers[option.open & volley].push_back(option);
        }
        for (auto& [answers, alike] : byAnswers)
            outlook.missesToCome += missesToSink(alike, volley);
        return outlook;
    }

private:
    std::vector<int> bits_; ///< Of the problem, by bit of Cells.
    std::vector<Option> options_;
    mutable std::map<Cells, Outlook> known_;
};

/// What all drafts of one volley have in common: the position, sorted into wounded ships and the hunt.
struct VolleyProspects {
    VolleyProspects(const LayoutProblem& problem, const Belief& belief)
        : fleet(problem.fleet), targets(mapped(rateByChance(problem, belief), &Rating::bit)),
          unhurtOver(problem.bitCount()), favour(problem.bitCount(), 1)
    {
        std::map<int, WoundedShip> byFirstHit;
        for (const BerthChance& each : belief) {
            if (each.wounded) {
                const WideBits cells = each.berth.cells();
                byFirstHit[(cells & problem.hits).first()].add(cells - problem.hits, each.chance);
                continue;
            }
            for (int i = 0; i < each.berth.length; ++i)
                unhurtOver[each.berth.bit(i)].push_back(static_cast<int>(unhurt.size()));
            unhurt.push_back(each);
            hiding[each.berth.length] += each.chance;
        }
        for (auto& [hit, ship] : byFirstHit)
            wounded.push_back(std::move(ship));
        if (unhurt.empty())
            return;
        if (problem.isNarrow() && fleet.back().length > 1)
            plannedShots(problem, belief).forEach([&](int bit) { favour[bit] = kPlanFavour; });

        const std::vector<double> finds = coverOf(problem, unhurt);
        double mostFinds = 0;
        for (const int bit : targets)
            mostFinds = std::max(mostFinds, finds[bit] * favour[bit]);
        findWorth = (1 - andNoneHiding(1, {})) / mostFinds;
    }

    /// `chance` times the chance that no unhurt ship is left once so many are `sunk`.
    double andNoneHiding(double chance, const PerLength& sunk) const
    {
        for (const auto& [length, ships] : fleet) {
            for (int ship = 0; ship < ships; ++ship)
                chance *= std::max(0.0, 1 - (hiding[length] - sunk[length]) / ships);
        }
        return chance;
    }

    std::vector<ShipGroup> fleet;
    std::vector<int> targets; ///< The open cells that could hold a ship.
    std::vector<WoundedShip> wounded;
    Belief unhurt;
    std::vector<std::vector<int>> unhurtOver; ///< Indices into `unhurt`, by bit.
    PerLength hiding{};                       ///< How many ships are unhurt, by length.
    BitWeights favour;                        ///< Above 1 on the cells of the hunt's plan.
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

    /// Adds the cells of `start`, and then the best cell until the volley is full.
    void fill(std::span<const int> start, Random& random)
    {
        for (const int bit : start)
            add(bit);
        while (std::ssize(bits_) < size_) {
            std::vector<Rating> ratings;
            for (const int bit : prospects_->targets) {
                if (!called_.test(bit))
                    ratings.push_back({bit, worthOf(effectWith(bit))});
            }
            keepNearBest(ratings, kAsGood);
            add(random.pick(ratings).bit);
        }
    }

private:
    struct Effect {
        double finds = 0;
        double woundedWorth = 0;
        double woundedSunk = 1; ///< The chance that all are.
        PerLength unhurtSunk{}; ///< How many, by length.
    };
    /// What the volley does to one unhurt berth.
    struct Cover {
        int shots = 0;
        double favour = 0; ///< The highest among those shots.
    };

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
        const double allSunk = prospects_->andNoneHiding(effect.woundedSunk, effect.unhurtSunk);
        return prospects_->findWorth * effect.finds + effect.woundedWorth + kWinningWorth * size_ * allSunk;
    }

    const VolleyProspects* prospects_;
    int size_;
    double hitWorth_;
    std::vector<int> bits_;
    WideBits called_;
    std::vector<Cover> covers_;
    std::vector<Cells> onWounded_;
    Effect effect_;
};

} // namespace

std::vector<int> planVolley(const LayoutProblem& problem, const Belief& belief, int size, Random& random)
{
    const VolleyProspects prospects(problem, belief);
    const int shots = std::min(size, static_cast<int>(prospects.targets.size()));
    const auto complete = [&](std::span<const int> start, double hitWorth) {
        VolleyDraft draft(prospects, shots, hitWorth);
        draft.fill(start, random);
        return draft;
    };
    // Chooses each cell once more, now that the others are known.
    const auto refine = [&](std::span<const int> start) {
        VolleyDraft draft = complete(start, kHitWorth);
        for (int i = 0; i < shots; ++i)
            draft = complete(std::span(draft.bits()).subspan(1), kHitWorth);
        return draft;
    };
    const VolleyDraft steady = refine({});
    if (sumOf(problem.lengths(), std::identity()) - problem.hits.count() > size)
        return steady.bits();
    // A win takes several cells at once, and a search that adds one at a time may not see it coming.
    const VolleyDraft eager = refine(complete({}, kEagerHitWorth).bits());
    return eager.worth() > steady.worth() ? eager.bits() : steady.bits();
}

} // namespace gridfire::battleship
