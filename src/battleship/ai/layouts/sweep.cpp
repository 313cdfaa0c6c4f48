#include "battleship/ai/layouts/counting.h"
#include "battleship/ai/layouts/sweep_graph.h"
#include "battleship/ai/layouts/vector_width.h"

#include <numeric>
#include <utility>

namespace gridfire::battleship {
namespace {

constexpr std::size_t kMaxNarrowNodes = 400'000;
constexpr std::size_t kMaxWideNodes = 100'000;
constexpr std::size_t kMaxPathCounts = 16'000'000;

// Path counts are doubles, which every vector unit can multiply. Each number that goes into the
// result is a whole number no larger than the total, so all is exact if the total is below this.
constexpr double kFirstInexactDouble = 9007199254740992.0;

// Loops run in whole blocks. What they touch past a node's live stages cannot reach the result.
constexpr int kBlock = 4;
using Block = std::array<double, kBlock>;

Block loadBlock(const double* from)
{
    return {from[0], from[1], from[2], from[3]};
}

void storeBlock(const Block& block, double* to)
{
    for (std::size_t i = 0; i < kBlock; ++i)
        to[i] = block[i];
}

/// Counts the paths through a graph, one number for each live stage of each node.
template <class Set>
class PathCounter {
public:
    explicit PathCounter(const SweepGraph<Set>& graph) : graph_(graph)
    {
        for (const auto& layer : graph.layers) {
            auto& windows = windows_.emplace_back();
            windows.reserve(layer.nodes.size());
            for (const auto& node : layer.nodes) {
                const int end = node.stages.limit();
                const int begin = std::min(node.stages.first(), end);
                windows.push_back({static_cast<int>(size_) - begin, static_cast<std::int16_t>(begin),
                                   static_cast<std::int16_t>(end)});
                size_ += static_cast<std::size_t>(end == 0 ? 0 : end - begin + kBlock - 1);
            }
        }
        for (const auto& advance : graph.stages.advances) {
            Gate& gate = gates_.emplace_back();
            advance.from.forEach([&](int stage) { gate[static_cast<std::size_t>(stage)] = 1; });
        }
    }

    std::size_t size() const { return size_; }

    /// Finds how many paths lead to each node, and returns the number of layouts.
    double countForward(const std::stop_token& stop)
    {
        if (size_ == 0)
            return 0;
        counts_.resize(size_);
        counts_.front() = 1;
        for (std::size_t layer = 0; layer < windows_.size() && !stop.stop_requested(); ++layer) {
            for (std::size_t node = 0; node < windows_[layer].size(); ++node) {
                const Window from = windows_[layer][node];
                forEachLink(layer, node, [&](const Link& link) { push(from, link); });
            }
        }
        return counts_[size_ - kBlock];
    }

    /// Replaces each node's counts by how many paths lead on from it. Where the two kinds meet
    /// across an edge, their product is the number of layouts that use the edge's berth.
    void countBackward(std::vector<BerthCount>& berths, const std::stop_token& stop)
    {
        std::vector<Block> uses(berths.size() + 1);
        counts_[size_ - kBlock] = 1;
        Gate onward{};
        for (std::size_t layer = windows_.size() - 1; layer-- > 0 && !stop.stop_requested();) {
            for (std::size_t node = 0; node < windows_[layer].size(); ++node) {
                const Window from = windows_[layer][node];
                if (from.end == 0)
                    continue;
                const int width = from.end - from.begin + kBlock - 1;
                std::fill_n(onward.data() + from.begin, width, 0);
                forEachLink(layer, node,
                            [&](const Link& link) { pull(from, link, onward, uses[link.berth]); });
                std::copy_n(onward.data() + from.begin, width, counts_.data() + (from.origin + from.begin));
            }
        }
        for (std::size_t i = 0; i < berths.size(); ++i)
            berths[i].layouts =
                static_cast<std::uint64_t>(std::accumulate(uses[i].begin(), uses[i].end(), 0.0));
    }

private:
    using Gate = std::array<double, Set::kSize + kBlock>;

    /// A node's count for a stage in [begin, end) is counts_[origin + stage].
    struct Window {
        int origin;
        std::int16_t begin;
        std::int16_t end;
    };

    /// An edge, in terms of the stages of the node that it leaves.
    struct Link {
        int origin;
        int begin;
        int end;
        const double* gate; ///< 1 at the stages where the edge may be taken, else 0.
        std::size_t berth;
    };

    template <class Visit>
    void forEachLink(std::size_t layerIndex, std::size_t node, Visit visit) const
    {
        const auto& layer = graph_.layers[layerIndex];
        const Window from = windows_[layerIndex][node];
        for (const auto& edge : layer.edgesOf(layer.nodes[node])) {
            const auto& choice = layer.choices[edge.choice];
            const int stride = graph_.stages.advances[choice.advance].stride;
            const Window to = windows_[edge.layer][edge.to];
            visit(Link{to.origin + stride, std::max<int>(from.begin, to.begin - stride),
                       std::min<int>(from.end, to.end - stride), gates_[choice.advance].data(),
                       choice.berth});
        }
    }

    void push(const Window& from, const Link& link)
    {
        double* const counts = counts_.data();
        for (std::ptrdiff_t stage = link.begin; stage < link.end; stage += kBlock) {
            const Block here = loadBlock(counts + (from.origin + stage));
            const Block gate = loadBlock(link.gate + stage);
            Block there = loadBlock(counts + (link.origin + stage));
            for (std::size_t i = 0; i < kBlock; ++i)
                there[i] += here[i] * gate[i];
            storeBlock(there, counts + (link.origin + stage));
        }
    }

    void pull(const Window& from, const Link& link, Gate& onward, Block& uses)
    {
        const double* const counts = counts_.data();
        Block used = uses;
        for (std::ptrdiff_t stage = link.begin; stage < link.end; stage += kBlock) {
            const Block here = loadBlock(counts + (from.origin + stage));
            const Block gate = loadBlock(link.gate + stage);
            const Block there = loadBlock(counts + (link.origin + stage));
            Block sum = loadBlock(onward.data() + stage);
            for (std::size_t i = 0; i < kBlock; ++i) {
                sum[i] += there[i] * gate[i];
                used[i] += there[i] * gate[i] * here[i];
            }
            storeBlock(sum, onward.data() + stage);
        }
        uses = used;
    }

    const SweepGraph<Set>& graph_;
    std::vector<std::vector<Window>> windows_;
    std::vector<Gate> gates_;
    std::vector<double> counts_;
    std::size_t size_ = 0;
};

template <class Set>
std::optional<Tally> sweepWith(const LayoutProblem& problem, const std::vector<Berth>& berths,
                               std::size_t maxNodes, const std::stop_token& stop)
{
    SweepGraph<Set> graph(problem, berths);
    if (!graph.grow(maxNodes, stop))
        return std::nullopt;
    graph.dropDeadStages();
    PathCounter<Set> paths(graph);
    if (paths.size() > kMaxPathCounts)
        return std::nullopt;
    const double total = paths.countForward(stop);
    if (total >= kFirstInexactDouble)
        return std::nullopt;
    Tally tally{static_cast<std::uint64_t>(total), std::vector<BerthCount>(berths.size())};
    for (std::size_t i = 0; i < berths.size(); ++i)
        tally.berths[i].berth = berths[i];
    if (total > 0)
        paths.countBackward(tally.berths, stop);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(tally));
}

} // namespace

std::optional<Tally> countBySweep(const LayoutProblem& problem, const std::stop_token& stop)
{
    if (problem.fleet.empty())
        return Tally{problem.hits.none() ? 1U : 0U, {}};
    int stageCount = 1;
    for (const ShipGroup& group : problem.fleet)
        stageCount *= group.ships + 1;
    const std::vector<Berth> berths = problem.berths();
    if (problem.isNarrow() && stageCount <= NarrowBits::kSize)
        return runVectorised([&] { return sweepWith<NarrowBits>(problem, berths, kMaxNarrowNodes, stop); });
    if (stageCount <= WideBits::kSize)
        return sweepWith<WideBits>(problem, berths, kMaxWideNodes, stop);
    return std::nullopt;
}

/// Counts, row by row, the ways in which ships that lie apart can reach down from that row.
double sweepEffort(const LayoutProblem& problem)
{
    const int longest = problem.fleet.empty() ? 0 : problem.fleet.front().length;
    std::vector<int> depths(problem.width);
    double effort = 0;
    for (int y = problem.height - 1; y >= 0; --y) {
        double ways = 1;
        double waysEndingClear = 1;
        for (int x = 0; x < problem.width; ++x) {
            depths[x] = problem.water.test(y * problem.stride() + x) ? std::min(depths[x] + 1, longest) : 0;
            waysEndingClear = std::exchange(ways, ways + waysEndingClear * depths[x]);
        }
        effort += ways;
    }
    return effort;
}

} // namespace gridfire::battleship
