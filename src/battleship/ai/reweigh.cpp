#include "battleship/ai/reweigh.h"

#include <array>

namespace gridfire::battleship {
namespace {

constexpr int kRounds = 12;

using PerLength = std::array<double, kMaxShipLength + 1>;

class Fitting {
public:
    Fitting(const LayoutProblem& problem, const Belief& belief, std::span<const double> weights)
        : problem_(problem), belief_(belief)
    {
        std::vector<int> hits;
        problem.hits.forEach([&](int bit) { hits.push_back(bit); });
        overHit_.resize(hits.size());
        unhurtScale_.fill(1);
        result_.chances.reserve(belief.size());
        for (std::size_t i = 0; i < belief.size(); ++i) {
            const auto& [berth, chance, wounded] = belief[i];
            result_.chances.push_back(chance * weights[i]);
            if (!wounded) {
                unhurt_[berth.length] += result_.chances[i];
                continue;
            }
            wounded_.push_back(i);
            const WideBits cells = berth.cells();
            for (std::size_t hit = 0; hit < hits.size(); ++hit) {
                if (cells.test(hits[hit]))
                    overHit_[hit].push_back(i);
            }
        }
    }

    void coverEachHitOnce()
    {
        for (const auto& berths : overHit_) {
            double cover = 0;
            for (const std::size_t i : berths)
                cover += result_.chances[i];
            for (const std::size_t i : berths)
                result_.chances[i] /= cover;
            result_.meanWeight *= cover;
        }
    }

    /// The unhurt berths are many and all scale alike, so only their sum is kept up.
    void giveEachLengthItsShips()
    {
        PerLength excess{};
        for (const std::size_t i : wounded_)
            excess[belief_[i].berth.length] += result_.chances[i];
        for (const auto& [length, ships] : problem_.fleet) {
            excess[length] = (excess[length] + unhurt_[length] * unhurtScale_[length]) / ships;
            unhurtScale_[length] /= excess[length];
            for (int ship = 0; ship < ships; ++ship)
                result_.meanWeight *= excess[length];
        }
        for (const std::size_t i : wounded_)
            result_.chances[i] /= excess[belief_[i].berth.length];
    }

    Reweighed finish()
    {
        for (std::size_t i = 0; i < belief_.size(); ++i) {
            if (!belief_[i].wounded)
                result_.chances[i] *= unhurtScale_[belief_[i].berth.length];
        }
        return std::move(result_);
    }

private:
    const LayoutProblem& problem_;
    const Belief& belief_;
    std::vector<std::size_t> wounded_;              ///< Indices into the belief.
    std::vector<std::vector<std::size_t>> overHit_; ///< Likewise, for each hit.
    PerLength unhurt_{};
    PerLength unhurtScale_{};
    Reweighed result_;
};

} // namespace

Reweighed reweigh(const LayoutProblem& problem, const Belief& belief, std::span<const double> weights)
{
    Fitting fitting(problem, belief, weights);
    fitting.giveEachLengthItsShips();
    for (int round = 0; round < kRounds && problem.hits.any(); ++round) {
        fitting.coverEachHitOnce();
        fitting.giveEachLengthItsShips();
    }
    return fitting.finish();
}

} // namespace gridfire::battleship
