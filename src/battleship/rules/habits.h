#pragma once

#include "common/grid.h"
#include "common/names.h"

namespace gridfire::battleship {

/// Where a person likes to put ships.
enum class Haunt {
    Anywhere,
    Outskirts, ///< Nearer the rim than chance would have it, as most people do.
    Inland,
    Rim,   ///< But for the boats of length 1.
    Shore, ///< The rim, boats and all.
    Side,  ///< Within three lines of any one side, but for the boats.
    Across,
    Down,
    Favourites, ///< The cells of Habits::ships.
};
inline constexpr std::size_t kHaunts = 9;
inline constexpr Names<Haunt, kHaunts> kHauntNames{
    {"anywhere", "outskirts", "inland", "rim", "shore", "side", "across", "down", "favourites"}};

/// How likely a person is to place the next fleet in each style. A style is a haunt, with or without gaps
/// between the ships.
struct StyleShares {
    static constexpr int kWhole = 1000;

    std::array<int, kHaunts> haunts{}; ///< Each at least 1, and below kWhole.
    int spaced = 0;                    ///< Likewise.

    int of(Haunt haunt) const { return haunts[static_cast<std::size_t>(haunt)]; }

    friend bool operator==(const StyleShares&, const StyleShares&) = default;
};

/// What the admiral expects of its opponent. A record stores it, so the weights are integers. An empty grid
/// means nothing learned.
struct Habits {
    static constexpr int kNeutral = 100;
    static constexpr int kMinWeight = 1;
    static constexpr int kMaxWeight = 10'000;

    Grid<int> ships; ///< How much the opponent favours each cell for a ship.
    Grid<int> shots; ///< How much the opponent favours each cell for an early shot.
    /// Without these it takes the fleet to be uniformly random, but for `ships`.
    std::optional<StyleShares> styles;

    friend bool operator==(const Habits&, const Habits&) = default;
};

/// How many of a game's shots show a habit. Later ones follow the enemy's ships, and would even the map out.
constexpr int earlyShotsOn(BoardSize board)
{
    return board.area() / 4;
}

} // namespace gridfire::battleship
