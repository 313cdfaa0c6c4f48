#pragma once

#include "battleship/ai/layouts/layout_problem.h"

#include <span>
#include <stop_token>

namespace gridfire::battleship {

/// Numbers the ways in which part of a fleet can have been placed: one digit a group, the
/// longest ships in the highest. Placing a ship adds its group's stride to that *stage*.
template <class Set>
struct Stages {
    /// What one more ship of a group does. The last one stands for placing nothing.
    struct Advance {
        int stride = 0;
        Set from; ///< The stages at which such a ship is still in hand.
    };

    explicit Stages(const std::vector<ShipGroup>& fleet) : advances(fleet.size() + 1)
    {
        for (std::size_t i = fleet.size(); i-- > 0;) {
            advances[i].stride = count;
            count *= fleet[i].ships + 1;
        }
        for (int stage = 0; stage < count; ++stage) {
            advances.back().from.set(stage);
            for (std::size_t i = 0; i < fleet.size(); ++i)
                if (stage / advances[i].stride % (fleet[i].ships + 1) < fleet[i].ships)
                    advances[i].from.set(stage);
        }
    }

    int count = 1;
    std::vector<Advance> advances;
};

/// Every way to fill a board in reading order, as a graph without cycles.
///
/// A node is the water that is still free. Its edges decide the first free cell: leave it empty, or
/// start a ship there. What has been placed is *not* part of a node, which keeps the graph small;
/// instead each node knows the stages at which it can be met. A layout is a path from the first
/// node to the last that ends at the last stage.
template <class Set>
class SweepGraph {
public:
    /// One way to decide a cell.
    struct Choice {
        Set claim;
        Set cells;
        std::uint16_t berth = 0;  ///< Index into the berths; their count for leaving it empty.
        std::uint8_t advance = 0; ///< Index into Stages::advances.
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
        : stages(problem.fleet), layers(Set::kSize + 1), hits_(problem.hits), stride_(problem.stride()),
          needsRoom_(problem.fleet.back().length > 1)
    {
        Set water;
        std::uint8_t group = 0;
        for (std::size_t i = 0; i < berths.size(); ++i) {
            while (problem.fleet[group].length != berths[i].length)
                ++group;
            const Set cells = berths[i].cells<Set>();
            water |= cells;
            layerAt(berths[i].start)
                .choices.push_back({problem.claim(cells), cells, static_cast<std::uint16_t>(i), group});
        }
        (water - hits_).forEach([&](int bit) {
            const Set cell = Berth{bit}.cells<Set>();
            layerAt(bit).choices.push_back({cell, cell, static_cast<std::uint16_t>(berths.size()),
                                            static_cast<std::uint8_t>(problem.fleet.size())});
        });
        if (water.contains(hits_)) {
            Layer& first = layerAt(water.first());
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
        finished.set(stages.count - 1);
        for (Node& last : layers.back().nodes)
            last.stages &= finished;
        for (std::size_t i = layers.size() - 1; i-- > 0;) {
            for (Node& node : layers[i].nodes) {
                Set alive;
                for (const Edge& edge : layers[i].edgesOf(node)) {
                    const auto& advance = stages.advances[layers[i].choices[edge.choice].advance];
                    const Set& later = layers[edge.layer].nodes[edge.to].stages;
                    alive |= (later >> advance.stride) & advance.from;
                }
                node.stages &= alive;
            }
        }
    }

    Stages<Set> stages;
    std::vector<Layer> layers; ///< By first free cell. The last is for no water at all.

private:
    Layer& layerAt(int bit) { return layers[static_cast<std::size_t>(bit)]; }

    void expand(Layer& layer, Node& node)
    {
        node.firstEdge = static_cast<std::uint32_t>(layer.edges.size());
        for (std::size_t i = 0; i < layer.choices.size(); ++i) {
            const Choice& choice = layer.choices[i];
            const auto& advance = stages.advances[choice.advance];
            if (!node.water.contains(choice.cells) || !node.stages.meets(advance.from))
                continue;
            const Set water = withoutPuddles(node.water - choice.claim);
            Layer& later = layerAt(water.first());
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

    Set hits_;
    int stride_;
    bool needsRoom_;
    std::size_t nodeCount_ = 0;
};

} // namespace gridfire::battleship
