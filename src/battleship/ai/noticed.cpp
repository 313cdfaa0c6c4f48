#include "battleship/ai/noticed.h"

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

} // namespace gridfire::battleship
