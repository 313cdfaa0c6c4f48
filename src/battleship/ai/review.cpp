#include "battleship/ai/review.h"

#include "battleship/ai/hint.h"
#include "battleship/ai/reach.h"

#include <algorithm>
#include <span>

namespace gridfire::battleship {
namespace {

/// A shot away from a wounded ship is a mistake if its chance is below this share of the best.
constexpr double kFarWorse = 0.75;

/// Pairs each cell of the volley with a hint: itself if it is one. The worse a cell, the better its hint.
std::vector<ShotReview> compareWithHints(const Volley& volley, const Odds& odds, const HitMap& before)
{
    std::vector<ShotReview> reviews;
    std::vector<ShotReview*> outdone;
    std::vector<Hint> leftOut = hintsFor(before, odds, static_cast<int>(volley.size()), volley);
    reviews.reserve(volley.size());
    for (const Cell cell : volley) {
        const double chance = odds.chanceAt(cell);
        reviews.push_back(
            {.shot = {cell}, .odds = odds, .chance = chance, .bestCell = cell, .bestChance = chance});
        if (std::erase_if(leftOut, [&](const Hint& hint) { return hint.cell == cell; }) == 0)
            outdone.push_back(&reviews.back());
    }
    std::ranges::stable_sort(outdone, {}, &ShotReview::chance);
    for (std::size_t i = 0; i < leftOut.size(); ++i) {
        outdone[i]->bestCell = leftOut[i].cell;
        outdone[i]->bestChance = leftOut[i].chance;
    }
    return reviews;
}

void markMistakes(std::vector<ShotReview>& volley, const Reach& reach)
{
    const auto followsUp = [&](const ShotReview& each) {
        return reach.ofWoundedShip.contains(each.shot.cell);
    };
    ShotReview& worst = *std::ranges::min_element(volley, {}, &ShotReview::chance);
    if (std::ranges::none_of(volley, followsUp) && reach.ofWoundedShip.contains(worst.bestCell) &&
        worst.chance < kFarWorse * worst.bestChance)
        worst.mistake = Mistake::HitLeftUnfinished;

    for (ShotReview& each : volley) {
        // A sample can overlook a cell, so it proves nothing.
        const bool hopeless = each.odds.exact ? each.chance == 0 : !reach.ofAnyShip.contains(each.shot.cell);
        if (hopeless && each.bestChance > 0)
            each.mistake = Mistake::NoShipPossible;
    }
}

/// Calls `visit(volley, its answers, the map before it)` for each volley, until it returns false.
template <class Visit>
void replayVolleys(const HitMap& map, const std::vector<Volley>& volleys, const Progress& progress,
                   Visit visit)
{
    HitMap before(map.rules());
    for (const Volley& volley : volleys) {
        const auto rest = std::span(map.shots()).subspan(before.shots().size());
        const auto answers = rest.first(std::min(rest.size(), volley.size()));
        if (answers.empty() || !visit(volley, answers, before))
            return;
        for (const Shot& shot : answers)
            before.record(shot);
        if (progress)
            progress(static_cast<int>(before.shots().size()), static_cast<int>(map.shots().size()));
    }
}

} // namespace

std::vector<Volley> oneAtATime(const HitMap& map)
{
    std::vector<Volley> volleys;
    volleys.reserve(map.shots().size());
    for (const Shot& shot : map.shots())
        volleys.push_back({shot.cell});
    return volleys;
}

std::optional<Review> reviewShots(const HitMap& map, const std::vector<Volley>& volleys, OddsCache& cache,
                                  const Progress& progress, const std::stop_token& stop)
{
    Review review{.hits = map.hitCount()};
    const auto judge = [&](const Volley& volley, std::span<const Shot> answers, const HitMap& before) {
        const std::optional<Odds> odds = computeOdds(before, cache, stop);
        if (!odds)
            return false;
        std::vector<ShotReview> judged = compareWithHints(volley, *odds, before);
        markMistakes(judged, Reach(before));
        for (std::size_t i = 0; i < answers.size(); ++i) {
            ShotReview& shot = review.shots.emplace_back(std::move(judged[i]));
            shot.shot = answers[i];
            review.expectedHits += shot.chance;
            review.bestHits += shot.bestChance;
            review.mistakes += shot.mistake ? 1 : 0;
        }
        return true;
    };
    replayVolleys(map, volleys, progress, judge);
    if (stop.stop_requested())
        return std::nullopt;
    return review;
}

std::optional<ShotCheck> recomputeShots(Level level, const HitMap& map, const std::vector<Volley>& volleys,
                                        Seed seed, const Habits& habits, OddsCache& cache,
                                        const Progress& progress, const std::stop_token& stop)
{
    ShotCheck check{.total = static_cast<int>(map.shots().size())};
    const auto recompute = [&](const Volley& volley, std::span<const Shot> answers, const HitMap& before) {
        const Volley again =
            chooseVolley(level, before, static_cast<int>(volley.size()), seed, habits, cache, stop);
        const bool matches = again == volley;
        // A difference after the winning shot is laid at that shot's door, so that the check still fails.
        const std::ptrdiff_t alike = std::ranges::mismatch(volley, again).in1 - volley.begin();
        check.matching += static_cast<int>(std::min(alike, std::ssize(answers) - (matches ? 0 : 1)));
        return matches;
    };
    replayVolleys(map, volleys, progress, recompute);
    if (stop.stop_requested())
        return std::nullopt;
    return check;
}

} // namespace gridfire::battleship
