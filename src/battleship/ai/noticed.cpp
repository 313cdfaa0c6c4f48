#include "battleship/ai/noticed.h"

#include "battleship/ai/learning.h"
#include "battleship/ai/style_odds.h"

#include <algorithm>
#include <numeric>

namespace gridfire::battleship {
namespace {

constexpr int kSure = 700;
/// A stranger is already half expected there.
constexpr int kSureOfOutskirts = 850;

} // namespace

Noticed noticedIn(const Habits& habits)
{
    Noticed noticed{.earlyShots = !habits.shots.empty()};
    if (!habits.styles)
        return noticed;
    const StyleShares& shares = *habits.styles;
    noticed.gaps = shares.spaced >= kSure;
    if (shares.of(Haunt::Outskirts) >= kSureOfOutskirts)
        noticed.haunt = Haunt::Outskirts;
    if (shares.of(Haunt::Rim) + shares.of(Haunt::Shore) >= kSure)
        noticed.haunt = Haunt::Rim;
    if (shares.of(Haunt::Favourites) >= kSure && !habits.ships.empty())
        noticed.haunt = Haunt::Favourites;
    for (const Haunt haunt : {Haunt::Inland, Haunt::Side, Haunt::Across, Haunt::Down}) {
        if (shares.of(haunt) >= kSure)
            noticed.haunt = haunt;
    }
    return noticed;
}

std::optional<Haunt> habitBehind(const Fleet& fleet, const Rules& rules, const Habits& habits,
                                 OddsCache& cache, const std::stop_token& stop)
{
    constexpr double kFarLikelier = 4;
    const Habits stranger = learnHabits(rules, {}, cache);
    const auto styles =
        habits.styles && habits != stranger ? StyleOdds::under(rules, cache, stop) : std::nullopt;
    if (!styles)
        return std::nullopt;
    const auto expectationOf = [&](const Habits& held) {
        PerHaunt weights = styles->evidenceOf(fleet, held.ships);
        std::ranges::transform(weights, held.styles->haunts, weights.begin(), std::multiplies{});
        return weights;
    };
    const PerHaunt learned = expectationOf(habits);
    const PerHaunt unlearned = expectationOf(stranger);
    const auto strongest = std::ranges::max_element(learned);
    if (strongest == learned.begin() ||
        *strongest < kFarLikelier * std::accumulate(unlearned.begin(), unlearned.end(), 0.0))
        return std::nullopt;
    return static_cast<Haunt>(strongest - learned.begin());
}

} // namespace gridfire::battleship
