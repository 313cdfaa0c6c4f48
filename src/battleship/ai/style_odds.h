#pragma once

#include "battleship/ai/belief.h"
#include "battleship/ai/odds_cache.h"
#include "battleship/ai/style.h"

#include <array>
#include <optional>
#include <stop_token>

namespace gridfire::battleship {

using PerHaunt = std::array<double, kHaunts>;

/// Weighs the placing styles against each other under one rule set. The same evidence serves within a game,
/// where some ships are known, and between games, where all are.
class StyleOdds {
public:
    /// Nothing if stopped, or if no layout of the empty board was found.
    static std::optional<StyleOdds> under(const Rules& rules, OddsCache& cache,
                                          const std::stop_token& stop = {});

    /// For each haunt, how much likelier it makes `fleet` than uniform placing does.
    PerHaunt evidenceOf(const Fleet& fleet, const Grid<int>& favourites) const;

    /// Where the ships afloat are, if their owner places as `habits.styles` says: the mean over the styles,
    /// each counted by its share and by how well it explains the answers. `uniform` is the belief by the
    /// odds.
    Belief expect(const HitMap& map, const BoardProblem& position, Belief uniform,
                  const Habits& habits) const;

private:
    StyleOdds(const Rules& rules, const BoardProblem& empty, const Tally& tally);

    /// The product of the factors for `known`, over its mean for a whole fleet.
    double evidenceOf(const Draft& known, const Leaning& leaning, const Grid<int>& favourites) const;

    Rules rules_;
    LayoutProblem empty_;
    Belief opening_;
    std::vector<Ship> ships_; ///< For the berths of `opening_`.
};

} // namespace gridfire::battleship
