#pragma once

#include "battleship/ai/odds_cache.h"
#include "battleship/rules/hit_map.h"
#include "games.h"

#include <array>

namespace gridfire::battleship {

/// Control variates for the length of a game against a uniform fleet.
///
/// Each is a sum over the shots of some measure of the ship that was hit, less what the exact odds promised.
/// So each has mean zero whatever the shooter does, and taking any mix of them from the number of shots
/// leaves its mean alone. The right mix takes most of the luck out.
class Luck {
public:
    static constexpr std::size_t kMeasures = 32;
    using Measures = std::array<double, kMeasures>;

    /// Takes in a volley that is about to be fired. For the presets only.
    void watch(const HitMap& map, const Volley& volley, const Fleet& fleet, OddsCache& cache);

    const Measures& measures() const { return measures_; }

private:
    Measures measures_{};
};

struct WatchedGame {
    int shots = 0;
    Luck luck;
};

/// The mean of the shots, less luck. The mix for each half of the games is fitted on the other half, so that
/// the fit can bias neither the mean nor its error.
Mean meanWithoutLuck(const std::vector<WatchedGame>& games);

} // namespace gridfire::battleship
