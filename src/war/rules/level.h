#pragma once

#include "common/names.h"

namespace gridfire::war {

/// How well the computer plays, weakest first.
enum class Level { Recruit, Sergeant, Officer, Major, Colonel, General };

inline constexpr Names<Level, 6> kLevelNames{
    {"recruit", "sergeant", "officer", "major", "colonel", "general"}};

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
    Rush,
    Idle
};

inline constexpr Names<Player, 12> kPlayerNames{{"recruit", "sergeant", "officer", "major", "colonel",
                                                 "general", "tanks", "soldiers", "artillery", "turtle",
                                                 "rush", "idle"}};

constexpr Player playerOf(Level level)
{
    return static_cast<Player>(level);
}
static_assert(kPlayerNames[playerOf(Level::General)] == kLevelNames[Level::General]);

constexpr bool isLevel(Player player)
{
    return player <= Player::General;
}

constexpr const auto& namesOf(Level /*level*/)
{
    return kLevelNames;
}

constexpr const auto& namesOf(Player /*player*/)
{
    return kPlayerNames;
}

} // namespace gridfire::war
