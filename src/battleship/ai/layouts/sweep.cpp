#include "battleship/ai/layouts/layout_problem.h"
#include "battleship/ai/layouts/vector_width.h"

#include <span>
#include <utility>

namespace gridfire::battleship {
namespace {

/// Every way to fill a board in reading order, as a graph without cycles.
///
/// A node is the water that is still free. Its edges decide the first free cell: leave it empty, or
/// start a ship there. What has been placed is *not* part of a node, which keeps the graph small;
/// instead each node knows the stages at which it can be met. A layout is a path from the first
/// node to the last that ends at the last stage.
///
/// A *stage* numbers the ways in which part of a fleet can have been placed: one digit a group, the
/// longest ships in the highest. Placing a ship adds its group's stride to it.
template <class Set>
class SweepGraph {
public:
    /// What one more ship of a group does. The last one stands for placing nothing.
    struct Advance {
        int stride = 0;
        Set from; ///< The stages at which such a ship is still in hand.
    };
    /// One way to decide a cell.
    struct Choice {
        Set claim;
        Set cells;
        std::uint16_t berth = 0;  ///< Index into the berths; their count for leaving it empty.
        std::uint8_t advance = 0; ///< Index into `advances`.
    };
    struct Edge {
        std::uint32_t to = 0; ///< Index within the layer.
        std::uint16_t layer = 0;
        std::uint16_t choice = 0;
    };
    struct Node {
        Set water;
        Set stages;
        std::uint32_t firstEdge = 0;
        std::uint32_t endEdge = 0;
    };
    /// The nodes whose first free cell is the same.
    struct Layer {
        std::vector<Choice> choices;
        std::vector<Node> nodes;
        std::vector<Edge> edges;
        std::vector<std::uint32_t> slots; ///< A hash table of node indices, plus one.

        std::span<const Edge> edgesOf(const Node& node) const
        {
            return std::span(edges).subspan(node.firstEdge, node.endEdge - node.firstEdge);
        }
    };

    SweepGraph(const LayoutProblem& problem, const std::vector<Berth>& berths)
        : advances(problem.fleet.size() + 1), layers(Set::kSize + 1), hits_(problem.hits),
          stride_(problem.stride()), needsRoom_(problem.fleet.back().length > 1)
    {
        const std::vector<ShipGroup>& fleet = problem.fleet;
        for (std::size_t i = fleet.size(); i-- > 0;) {
            advances[i].stride = stageCount_;
            stageCount_ *= fleet[i].ships + 1;
        }
        for (int stage = 0; stage < stageCount_; ++stage) {
            advances.back().from.set(stage);
            for (std::size_t i = 0; i < fleet.size(); ++i)
                if (stage / advances[i].stride % (fleet[i].ships + 1) < fleet[i].ships)
                    advances[i].from.set(stage);
        }

        Set water;
        std::uint8_t group = 0;
        for (std::size_t i = 0; i < berths.size(); ++i) {
            while (fleet[group].length != berths[i].length)
                ++group;
            const Set cells = berths[i].cells<Set>();
            water |= cells;
            layers[berths[i].start].choices.push_back(
                {problem.claim(cells), cells, static_cast<std::uint16_t>(i), group});
        }
        (water - hits_).forEach([&](int bit) {
            const Set cell = Berth{bit}.cells<Set>();
            layers[bit].choices.push_back({cell, cell, static_cast<std::uint16_t>(berths.size()),
                                           static_cast<std::uint8_t>(fleet.size())});
        });
        if (water.contains(hits_)) {
            Layer& first = layers[water.first()];
            first.nodes[findOrAdd(first, water)].stages.set(0);
        }
    }

    /// Grows the graph from its first node. False if that takes too many nodes, or was stopped.
    bool grow(std::size_t maxNodes, const std::stop_token& stop)
    {
        for (Layer& layer : layers) {
            layer.slots = std::vector<std::uint32_t>();
            for (Node& node : layer.nodes) {
                expand(layer, node);
                if (nodeCount_ > maxNodes)
                    return false;
            }
            if (stop.stop_requested())
                return false;
        }
        return true;
    }

    /// Leaves each node only the stages from which the rest of the fleet can still be placed.
    void dropDeadStages()
    {
        Set finished;
        finished.set(stageCount_ - 1);
        for (Node& last : layers.back().nodes)
            last.stages &= finished;
        for (std::size_t i = layers.size() - 1; i-- > 0;) {
            for (Node& node : layers[i].nodes) {
                Set alive;
                for (const Edge& edge : layers[i].edgesOf(node)) {
                    const auto& advance = advances[layers[i].choices[edge.choice].advance];
                    const Set& later = layers[edge.layer].nodes[edge.to].stages;
                    alive |= (later >> advance.stride) & advance.from;
                }
                node.stages &= alive;
            }
        }
    }

    std::vector<Advance> advances;
    std::vector<Layer> layers; ///< By first free cell. The last is for no water at all.

private:
    void expand(Layer& layer, Node& node)
    {
        node.firstEdge = static_cast<std::uint32_t>(layer.edges.size());
        for (std::size_t i = 0; i < layer.choices.size(); ++i) {
            const Choice& choice = layer.choices[i];
            const auto& advance = advances[choice.advance];
            if (!node.water.contains(choice.cells) || !node.stages.meets(advance.from))
                continue;
            const Set water = withoutPuddles(node.water - choice.claim);
            Layer& later = layers[water.first()];
            const std::uint32_t to = findOrAdd(later, water);
            later.nodes[to].stages |= (node.stages & advance.from) << advance.stride;
            layer.edges.push_back(
                {to, static_cast<std::uint16_t>(water.first()), static_cast<std::uint16_t>(i)});
        }
        node.endEdge = static_cast<std::uint32_t>(layer.edges.size());
    }

    /// Drops lone cells when no ship is that small, so that more nodes coincide.
    Set withoutPuddles(const Set& water) const
    {
        if (!needsRoom_)
            return water;
        return water & (hits_ | (water << 1) | (water >> 1) | (water << stride_) | (water >> stride_));
    }

    std::uint32_t findOrAdd(Layer& layer, const Set& water)
    {
        if (2 * layer.nodes.size() >= layer.slots.size()) {
            constexpr std::size_t kFewestSlots = 16;
            layer.slots.assign(std::max(kFewestSlots, 4 * layer.slots.size()), 0);
            for (std::uint32_t i = 0; i < layer.nodes.size(); ++i)
                slotFor(layer, layer.nodes[i].water) = i + 1;
        }
        std::uint32_t& slot = slotFor(layer, water);
        if (slot == 0) {
            layer.nodes.push_back({water, {}});
            slot = static_cast<std::uint32_t>(layer.nodes.size());
            ++nodeCount_;
        }
        return slot - 1;
    }

    static std::uint32_t& slotFor(Layer& layer, const Set& water)
    {
        for (std::size_t probe = water.hash() >> 32;; ++probe) {
            std::uint32_t& slot = layer.slots[probe & (layer.slots.size() - 1)];
            if (slot == 0 || layer.nodes[slot - 1].water == water)
                return slot;
        }
    }

    int stageCount_ = 1;
    Set hits_;
    int stride_;
    bool needsRoom_;
    std::size_t nodeCount_ = 0;
};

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
        for (const auto& advance : graph.advances) {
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
            berths[i].layouts = static_cast<std::uint64_t>(sumOf(uses[i], std::identity()));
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

    void forEachLink(std::size_t layerIndex, std::size_t node, auto visit) const
    {
        const auto& layer = graph_.layers[layerIndex];
        const Window from = windows_[layerIndex][node];
        for (const auto& edge : layer.edgesOf(layer.nodes[node])) {
            const auto& choice = layer.choices[edge.choice];
            const int stride = graph_.advances[choice.advance].stride;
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
    Tally tally{static_cast<std::uint64_t>(total),
                mapped(berths, [](const Berth& berth) { return BerthCount{berth}; })};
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

} // namespace gridfire::battleship
