#pragma once

#include "war/rules/state.h"

namespace gridfire::war {

/// The sizes of generated maps, which are square.
inline constexpr std::array kMapSides{8, 10, 12, 14};

/// A point-symmetric map on which every cell but the mountains can be reached. `side` is one of kMapSides.
Map generateMap(Seed seed, int side = kUsualMapSide);

/// The same for Frontline. Two roads join the bases, and each crosses a stream by a bridge. There is a
/// village near each base, and the rest lie between the armies.
Map generateFrontlineMap(Seed seed, int side = kUsualMapSide);

/// What a player chooses of a new game's rules. With a seed and a starter, it gives the set-up.
struct Variant {
    RuleSet rules = RuleSet::Standard;
    int mapSide = kUsualMapSide; ///< One of kMapSides.
    Extras extras;
    bool operator==(const Variant&) const = default;
};

/// The extras that a rule set has. Villages take the place of the centre.
constexpr Extras allExtrasOf(RuleSet rules)
{
    return {.centre = rulesOf(rules).villageIncome == 0};
}

/// One of kMapSides, written in digits.
std::optional<int> parseMapSide(std::string_view text);
inline constexpr std::string_view kMapSideList = "8, 10, 12, 14";

Setup setupOf(const Variant& variant, Seed seed, Seat starter);

/// The nearest variant: a hand-made map counts as the smallest generated one that would hold it.
Variant variantOf(const Setup& setup);

} // namespace gridfire::war
