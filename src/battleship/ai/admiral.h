#pragma once

#include "battleship/ai/belief.h"
#include "common/random.h"

// How the admiral plans ahead.
namespace gridfire::battleship {

/// A series of shots that leaves no unhurt ship a place to hide.
struct HuntPlan {
    NarrowBits pattern; ///< The cells that were favoured in drawing it up.
    NarrowBits shots;
    double cost = 0; ///< Chiefly, how many shots it can be expected to take until every ship is found.
};

/// Plays out the search for the ships not yet hit, on a narrow board, as if they lay independently.
class Hunt {
public:
    Hunt(const LayoutProblem& problem, const Belief& belief);

    /// Starts with `first`, if given, and goes on with whichever shot does most to end the search, favouring
    /// the cells of `pattern`.
    HuntPlan playOut(const NarrowBits& pattern, std::optional<int> first = {});

private:
    using PerBit = std::array<float, NarrowBits::kSize>;

    /// One ship of a group, as the shots so far leave it.
    struct Quarry {
        ShipGroup group;
        float found = 1;                ///< The chance that it has been hit.
        PerBit cells{};                 ///< The chance that it is unhurt and on this cell.
        std::array<PerBit, 2> berths{}; ///< Likewise by start, across and down.
    };

    float allFound() const;
    int bestShot(const PerBit& favour) const;
    void shoot(int bit);

    std::array<int, 2> steps_;
    std::vector<Quarry> start_;
    std::vector<Quarry> quarries_;
};

/// Rates the few likeliest cells of a narrow board, in shots saved, by playing out the Hunt that would
/// follow. The likeliest cell now often leaves gaps that take many shots to close later.
std::vector<Rating> rateByLookahead(const LayoutProblem& problem, const Belief& belief);

/// The cells of the best plan that it finds for that Hunt.
NarrowBits plannedShots(const LayoutProblem& problem, const Belief& belief);

/// The bits of a volley chosen as a whole: `size` of them, or all that could hold a ship. It weighs finishing
/// the wounded ships against searching for the others, and both against winning outright.
std::vector<int> planVolley(const LayoutProblem& problem, const Belief& belief, int size, Random& random);

} // namespace gridfire::battleship
