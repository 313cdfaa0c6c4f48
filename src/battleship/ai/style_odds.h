#pragma once

#include "battleship/ai/belief.h"
#include "battleship/ai/odds.h"
#include "battleship/rules/habits.h"

#include <span>

// A style weights each layout by a product: one factor for each ship's berth, and one for each pair of ships
// that touch. No factor is 0, so a fleet that breaks a style in one place still counts towards it.
namespace gridfire::battleship {

struct Reweighed {
    std::vector<double> chances; ///< For the berths of the belief, in its order.
    double meanWeight = 1;       ///< Of the layouts that the belief is over.
};

/// Estimates what `belief` would be if each layout counted by the product of its berths' `weights`, which are
/// positive. Counting again would be exact, but takes a thousand times as long.
///
/// Each chance is multiplied by its weight. Then the chances are scaled in turn until each hit is covered
/// once and each length has its number of ships (iterative proportional fitting). That is exact for ships
/// that do not get in each other's way.
Reweighed reweigh(const LayoutProblem& problem, const Belief& belief, std::span<const double> weights);

/// How much likelier than usual a style that keeps gaps makes the ships of `known`: their places towards each
/// other, and that no other ship touches them.
double evidenceOfGaps(const Rules& rules, const Draft& known);

struct Leaning;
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
