#pragma once

#include "war/ai/doctrine.h"
#include "war/ai/weights.h"
#include "war/rules/level.h"

#include <variant>

namespace gridfire::war {

/// The levels, in their order, and then the one-idea plans that they are measured against.
enum class Player {
    Recruit,
    Sergeant,
    Officer,
    Major,
    Colonel,
    General,
    Tanks,
    Soldiers,
    Artillery,
    Turtle,
    Rush
};

inline constexpr Names<Player, 11> kPlayerNames{{"recruit", "sergeant", "officer", "major", "colonel",
                                                 "general", "tanks", "soldiers", "artillery", "turtle",
                                                 "rush"}};

constexpr Player playerOf(Level level)
{
    return static_cast<Player>(level);
}
static_assert(kPlayerNames[playerOf(Level::General)] == kLevelNames[Level::General]);

constexpr bool isLevel(Player player)
{
    return player <= Player::General;
}

/// All that sets one player apart from another: it follows a doctrine, or it searches.
using Habits = std::variant<Doctrine, Weights>;

Habits habitsOf(Player player, RuleSet rules);

/// The same player, never buying that type. It spends on the others instead.
Habits without(UnitType type, Habits habits);

} // namespace gridfire::war
