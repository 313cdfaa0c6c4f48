#include "war/ai/manoeuvre.h"

#include "war/ai/posts.h"
#include "war/ai/skirmish.h"
#include "war/rules/paths.h"

#include <algorithm>
#include <numeric>

namespace gridfire::war {
namespace {

constexpr std::size_t kMostPasses = 2;
constexpr int kQuietPosts = 4;

/// Hill climbing over whole deployments: one unit at a time tries each of its posts.
class Search {
public:
    Search(const Observation& view, const Intel& intel, const Weights& weights, Seed seed,
           const std::stop_token& stop)
        : view_(view), intel_(intel), weights_(weights), stop_(stop),
          posts_(surveyPosts(view, intel, weights, seed)), skirmish_(view, intel, weights),
          order_(view.units.size()), unexplored_(view.chart.unexplored())
    {
        // Scouts go before guns, which can then still act on what is found; the front goes first.
        const auto rank = [&view](std::size_t index) {
            const Unit& unit = view.units[index];
            return std::pair(unit.type == UnitType::Artillery,
                             manhattanDistance(unit.cell, view.enemyBase()));
        };
        std::iota(order_.begin(), order_.end(), 0);
        std::stable_sort(order_.begin(), order_.end(),
                         [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
        dropDullPosts();
    }

    std::vector<March> run()
    {
        const int caution = weights_.cautionPercent * 100 / intel_.nervePercent;
        Candidate best = standingStill();
        climb(best, caution, kMostPasses);
        if (weights_.charges && !view_.enemies.empty()) {
            // No unit gains by charging alone, so a charge is never reached by climbing from a standstill.
            Candidate charge = standingStill();
            climb(charge, 0, 1);
            climb(charge, caution, kMostPasses);
            if (charge.score > best.score)
                best = charge;
        }
        return *marchesTo(best.cells);
    }

private:
    struct Candidate {
        Deployment cells;
        std::vector<int> postWorths;
        int score = 0;
    };

    Candidate standingStill() const
    {
        Candidate still;
        for (std::size_t index = 0; index < posts_.size(); ++index) {
            still.cells.push_back(view_.units[index].cell);
            still.postWorths.push_back(findAt(posts_[index], still.cells.back())->worth);
        }
        return still;
    }

    int scoreOf(const Candidate& candidate, int cautionPercent)
    {
        CellSet cells;
        for (const Cell cell : candidate.cells)
            cells.insert(cell);
        return skirmish_.fight(candidate.cells).score(cautionPercent) +
               (cells.surrounded() & unexplored_).size() * weights_.scouting +
               std::accumulate(candidate.postWorths.begin(), candidate.postWorths.end(), 0);
    }

    bool tryPost(Candidate& candidate, std::size_t index, Post post, int cautionPercent)
    {
        if (std::find(candidate.cells.begin(), candidate.cells.end(), post.cell) != candidate.cells.end())
            return false;
        const auto exchangePosts = [&] {
            std::swap(candidate.cells[index], post.cell);
            std::swap(candidate.postWorths[index], post.worth);
        };
        exchangePosts();
        const int score = scoreOf(candidate, cautionPercent);
        if (score > candidate.score && marchesTo(candidate.cells)) {
            candidate.score = score;
            return true;
        }
        exchangePosts();
        return false;
    }

    /// Goes round the units until none has found a better post since its last try.
    void climb(Candidate& candidate, int cautionPercent, std::size_t passes)
    {
        candidate.score = scoreOf(candidate, cautionPercent);
        const std::size_t units = order_.size();
        for (std::size_t turn = 0, end = units; turn < end && !stop_.stop_requested(); ++turn) {
            const std::size_t index = order_[turn % units];
            for (const Post post : posts_[index]) {
                if (tryPost(candidate, index, post, cautionPercent))
                    end = std::min(turn + units, passes * units);
            }
        }
    }

    /// Far from any fight one cell is much like the next, so only the best few are tried.
    void dropDullPosts()
    {
        for (std::size_t index = 0; index < posts_.size(); ++index) {
            const Unit& unit = view_.units[index];
            int quiet = 0;
            std::erase_if(posts_[index], [&](const Post& post) {
                return post.cell != unit.cell && skirmish_.isQuiet(unit.type, post.cell) &&
                       ++quiet > kQuietPosts;
            });
        }
    }

    /// Nothing if the units would stand in each other's way.
    std::optional<std::vector<March>> marchesTo(const Deployment& cells) const
    {
        std::vector<std::size_t> waiting = order_;
        std::erase_if(waiting, [&](std::size_t index) { return cells[index] == view_.units[index].cell; });
        std::vector<March> marches;
        CellSet open = openGround(view_) - intel_.map.mountains;
        const CellSet through =
            view_.rules.passFriends ? throughGround(view_) - intel_.map.mountains : CellSet();
        while (!waiting.empty()) {
            const auto next = std::find_if(waiting.begin(), waiting.end(), [&](std::size_t index) {
                const Unit& unit = view_.units[index];
                const Pace pace = stepsLeft(unit, view_.rules, view_.weather);
                return open.contains(cells[index]) &&
                       walkFrom(unit.cell, pace, open | through, intel_.map.forests).contains(cells[index]);
            });
            if (next == waiting.end())
                return std::nullopt;
            const March& march = marches.emplace_back(March{view_.units[*next].cell, cells[*next]});
            open = (open | CellSet::of(march.from)) - CellSet::of(march.to);
            waiting.erase(next);
        }
        return marches;
    }

    const Observation& view_;
    const Intel& intel_;
    const Weights& weights_;
    const std::stop_token& stop_;
    std::vector<std::vector<Post>> posts_;
    Skirmish skirmish_;
    std::vector<std::size_t> order_;
    CellSet unexplored_;
};

} // namespace

std::vector<March> searchMarches(const Observation& view, const Intel& intel, const Weights& weights,
                                 Seed seed, const std::stop_token& stop)
{
    return Search(view, intel, weights, seed, stop).run();
}

} // namespace gridfire::war
