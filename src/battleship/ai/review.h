#pragma once

#include "battleship/ai/critic.h"
#include "battleship/ai/forecast.h"
#include "battleship/ai/shooter.h"
#include "battleship/rules/battle.h"

namespace gridfire::battleship {

struct ShotReview : Choice {
    Shot shot;
    std::shared_ptr<const Critic> critic; ///< Of the position before the volley.
};

/// Of one side's shots.
struct Review {
    std::vector<ShotReview> shots;
    std::vector<Forecast> forecasts; ///< Before each volley, and after the last.
    double luck = 0;                 ///< How many shots the answers saved, beyond what the odds promised.
    bool exact = true;               ///< No odds came from a sample.

    /// The rating: what sinking the whole fleet would have taken with ordinary luck.
    double expectedShots() const { return static_cast<double>(shots.size()) + forecasts.back().shots + luck; }
    int mistakes() const;
    /// Where the three worst mistakes are in `shots`, the worst first. One that was repeated counts once.
    std::vector<int> costliest() const;
};

/// Whether there are shots enough to tell how the rest would have gone.
bool canBeRated(const HitMap& map);

/// Told, on the working thread, how many of the shots are done.
using Progress = std::function<void(int done, int total)>;

/// Judges each shot in `map` by what was known when its volley was called. `volleys` are the cells of those
/// shots as they were called; the last may go on past the winning shot. Nothing if stopped.
std::optional<Review> reviewShots(const HitMap& map, const std::vector<Volley>& volleys, OddsCache& cache,
                                  const Progress& progress = {}, const std::stop_token& stop = {});

inline std::optional<Review> reviewShots(const Battle& battle, Seat shooter, OddsCache& cache,
                                         const Progress& progress = {}, const std::stop_token& stop = {})
{
    return reviewShots(battle.hitMapOf(shooter), volleysOf(battle.events(), shooter), cache, progress, stop);
}

struct ShotCheck {
    int matching = 0; ///< How many shots, from the first on, came out as they were played.
    int total = 0;

    bool passed() const { return matching == total; }
};

/// Works out each of `volleys` afresh and whole, from the seed and the answers before it. If all match, the
/// computer knew nothing else. Only for games whose revision is aiRevisionFor(habits). Nothing if stopped.
std::optional<ShotCheck> recomputeShots(Level level, const HitMap& map, const std::vector<Volley>& volleys,
                                        Seed seed, const Habits& habits, OddsCache& cache,
                                        const Progress& progress = {}, const std::stop_token& stop = {});

/// The seat's chance to win before the first move and after each, if both sides go on shooting as they did in
/// this game. `reviews` are of all their shots in `battle`.
std::vector<double> winChances(const Battle& battle, Seat seat, const PerSeat<Review>& reviews);

} // namespace gridfire::battleship
