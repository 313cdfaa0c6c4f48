#include "battleship/ai/review.h"

#include "battleship/ai/board_puzzle.h"
#include "battleship/ai/shooter.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

/// A shot away from a wounded ship is a mistake if its chance is below this share of the best.
constexpr double kFarWorse = 0.75;

/// Whether some ship could lie on `cell`, going by the marks alone; if `wounded`, on a hit as well.
bool couldHoldShip(const HitMap& map, Cell cell, bool wounded)
{
    const BoardPuzzle position(map);
    return std::ranges::any_of(position.puzzle().berths(), [&](const Berth& berth) {
        return position.shipOf(berth).covers(cell) && (!wounded || berth.cells().meets(position.puzzle().hits));
    });
}

std::optional<Mistake> mistakeIn(const ShotReview& review, const HitMap& before)
{
    const Cell cell = review.shot.cell;
    // A sample can overlook a cell, so it proves nothing.
    if (review.odds.exact ? review.odds.counts[cell] == 0 : !couldHoldShip(before, cell, false))
        return Mistake::NoShipPossible;
    if (review.chance < kFarWorse * review.bestChance && couldHoldShip(before, review.bestCell, true) &&
        !couldHoldShip(before, cell, true))
        return Mistake::HitLeftUnfinished;
    return std::nullopt;
}

ShotReview judge(const Shot& shot, Odds odds, const HitMap& before)
{
    ShotReview review{.shot = shot, .odds = std::move(odds), .bestCell = shot.cell};
    for (const Cell cell : before.cellsMarked(Mark::Unknown)) {
        if (review.odds.counts[cell] > review.odds.counts[review.bestCell])
            review.bestCell = cell;
    }
    review.chance = review.odds.chanceAt(shot.cell);
    review.bestChance = review.odds.chanceAt(review.bestCell);
    review.mistake = mistakeIn(review, before);
    return review;
}

/// Calls `visit(shot, the map before it)` for each shot, until it returns false.
template <class Visit>
void replayShots(const HitMap& map, const Progress& progress, Visit visit)
{
    HitMap before(map.rules());
    for (const Shot& shot : map.shots()) {
        if (!visit(shot, before))
            return;
        before.record(shot);
        if (progress)
            progress(static_cast<int>(before.shots().size()), static_cast<int>(map.shots().size()));
    }
}

} // namespace

std::optional<Review> reviewShots(const HitMap& map, OddsCache& cache, const Progress& progress,
                                  const std::stop_token& stop)
{
    Review review{.hits = map.hitCount()};
    replayShots(map, progress, [&](const Shot& shot, const HitMap& before) {
        std::optional<Odds> odds = computeOdds(before, cache, stop);
        if (!odds)
            return false;
        const ShotReview& judged = review.shots.emplace_back(judge(shot, std::move(*odds), before));
        review.expectedHits += judged.chance;
        review.bestHits += judged.bestChance;
        review.mistakes += judged.mistake ? 1 : 0;
        return true;
    });
    if (stop.stop_requested())
        return std::nullopt;
    return review;
}

std::optional<ShotCheck> recomputeShots(Level level, const HitMap& map, Seed seed, const Habits& habits,
                                        OddsCache& cache, const Progress& progress,
                                        const std::stop_token& stop)
{
    ShotCheck check{.total = static_cast<int>(map.shots().size())};
    replayShots(map, progress, [&](const Shot& shot, const HitMap& before) {
        const bool matches = chooseShot(level, before, seed, habits, cache, stop) == shot.cell;
        check.matching += matches ? 1 : 0;
        return matches;
    });
    if (stop.stop_requested())
        return std::nullopt;
    return check;
}

} // namespace gridfire::battleship
