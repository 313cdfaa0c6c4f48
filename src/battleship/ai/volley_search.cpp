#include "battleship/ai/volley_search.h"

#include "battleship/ai/volley_draft.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace gridfire::battleship {
namespace {

/// Less than a whole shot: a hit that is put off can still be made later, while the search gains by every
/// answer that comes early.
constexpr double kHitWorth = 0.8;
constexpr double kEagerHitWorth = 10;

struct VolleySearch {
    const VolleyProspects& prospects;
    int size;
    Random& random;

    /// Adds the best cell to `start` until the volley is full.
    VolleyDraft complete(std::span<const int> start, double hitWorth = kHitWorth)
    {
        VolleyDraft draft(prospects, size, hitWorth);
        for (const int bit : start)
            draft.add(bit);
        while (std::ssize(draft.bits()) < size) {
            std::vector<Rating> ratings = draft.rateAdditions();
            keepNearBest(ratings, kAsGood);
            draft.add(random.pick(ratings).bit);
        }
        return draft;
    }

    /// Chooses each cell once more, now that the others are known.
    VolleyDraft reconsider(VolleyDraft draft)
    {
        for (int i = 0; i < size; ++i)
            draft = complete(std::span(draft.bits()).subspan(1));
        return draft;
    }
};

} // namespace

std::vector<int> planVolley(const LayoutProblem& problem, const Belief& belief, int size, Random& random)
{
    const VolleyProspects prospects(problem, belief);
    VolleySearch search{prospects, std::min(size, static_cast<int>(prospects.targets.size())), random};
    const VolleyDraft steady = search.reconsider(search.complete({}));
    const std::vector<int> lengths = problem.lengths();
    if (std::accumulate(lengths.begin(), lengths.end(), 0) - problem.hits.count() > size)
        return steady.bits();
    // A win takes several cells at once, and a search that adds one at a time may not see it coming.
    const VolleyDraft eager = search.reconsider(search.complete(search.complete({}, kEagerHitWorth).bits()));
    return eager.worth() > steady.worth() ? eager.bits() : steady.bits();
}

} // namespace gridfire::battleship
