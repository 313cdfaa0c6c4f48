#pragma once

#include "battleship/ai/odds.h"
#include "battleship/ai/shooter.h"
#include "battleship/rules/habits.h"
#include "battleship/rules/level.h"
#include "common/random.h"

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace gridfire::battleship {

enum class Mistake {
    NoShipPossible, ///< No layout had a ship on the cell, and a cell that could hold one was left out.
    /// No cell of the volley could belong to a ship already hit, and a far likelier cell could. Only the
    /// volley's least likely shot takes the blame.
    HitLeftUnfinished,
};

struct ShotReview {
    Shot shot;
    Odds odds;         ///< As they stood before the volley.
    double chance = 0; ///< Of a hit on the cell chosen.
    Cell bestCell;     ///< The cell chosen if hintsFor offers it, else a hint that the volley left out.
    double bestChance = 0;
    std::optional<Mistake> mistake;
};

struct Review {
    std::vector<ShotReview> shots;
    int hits = 0;
    double expectedHits = 0; ///< The sum of the chances taken. Hits beyond it are luck.
    double bestHits = 0;     ///< The sum of the best chances on offer. The gap to `expectedHits` is skill.
    int mistakes = 0;
};

/// Told, on the working thread, how many of the shots are done.
using Progress = std::function<void(int done, int total)>;

/// The volleys of a game in which each shot was answered before the next was called.
std::vector<Volley> oneAtATime(const HitMap& map);

/// Judges each shot in `map` by what was known when its volley was called. `volleys` are the cells of those
/// shots as they were called; the last may go on past the winning shot. Nothing if stopped.
std::optional<Review> reviewShots(const HitMap& map, const std::vector<Volley>& volleys, OddsCache& cache,
                                  const Progress& progress = {}, const std::stop_token& stop = {});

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

} // namespace gridfire::battleship
