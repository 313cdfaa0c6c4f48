#include "battleship/ai/volley_draft.h"

#include "battleship/ai/lookahead.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

constexpr double kPlanFavour = 1.2;
/// Ending the game now saves part of one more volley: this share of its shots.
constexpr double kWinningWorth = 0.5;

} // namespace

VolleyProspects::VolleyProspects(const LayoutProblem& problem, const Belief& belief)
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

VolleyDraft::VolleyDraft(const VolleyProspects& prospects, int size, double hitWorth)
    : prospects_(&prospects), size_(size), hitWorth_(hitWorth), covers_(prospects.unhurt.size()),
      onWounded_(prospects.wounded.size())
{
}

std::vector<Rating> VolleyDraft::rateAdditions() const
{
    std::vector<Rating> ratings;
    for (const int bit : prospects_->targets) {
        if (!called_.test(bit))
            ratings.push_back({bit, worthOf(effectWith(bit))});
    }
    return ratings;
}

void VolleyDraft::add(int bit)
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

VolleyDraft::Effect VolleyDraft::effectWith(int bit) const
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

double VolleyDraft::worthOf(const Effect& effect) const
{
    double allSunk = effect.woundedSunk;
    for (const auto& [length, ships] : prospects_->fleet) {
        const double left = prospects_->hiding[length] - effect.unhurtSunk[length];
        for (int ship = 0; ship < ships; ++ship)
            allSunk *= std::max(0.0, 1 - left / ships);
    }
    return prospects_->findWorth * effect.finds + effect.woundedWorth + kWinningWorth * size_ * allSunk;
}

} // namespace gridfire::battleship
