#pragma once

#include "battleship/ai/belief.h"
#include "battleship/ai/wounded_ship.h"

#include <array>
#include <vector>

namespace gridfire::battleship {

/// What all drafts of one volley have in common: the position, sorted into wounded ships and the hunt.
struct VolleyProspects {
    VolleyProspects(const LayoutProblem& problem, const Belief& belief);

    std::vector<ShipGroup> fleet;
    std::vector<int> targets; ///< The open cells that could hold a ship.
    std::vector<WoundedShip> wounded;
    Belief unhurt;
    std::vector<std::vector<int>> unhurtOver;        ///< Indices into `unhurt`, by bit.
    std::array<double, kMaxShipLength + 1> hiding{}; ///< How many ships are unhurt, by length.
    BitWeights favour;                               ///< Above 1 on the cells of the hunt's plan.
    double findWorth = 0; ///< Such that the best shot in search of an unhurt ship saves one later shot.
};

/// A volley in the making, and its worth in later shots saved. Ships are taken to lie independently.
class VolleyDraft {
public:
    /// For a volley that will have `size` shots, where a hit on a wounded ship counts for `hitWorth`.
    VolleyDraft(const VolleyProspects& prospects, int size, double hitWorth);

    const std::vector<int>& bits() const { return bits_; }
    double worth() const { return worthOf(effect_); }

    /// The targets not yet in the volley, rated by what it would be worth with them.
    std::vector<Rating> rateAdditions() const;
    void add(int bit);

private:
    struct Effect {
        double finds = 0;
        double woundedWorth = 0;
        double woundedSunk = 1;                              ///< The chance that all are.
        std::array<double, kMaxShipLength + 1> unhurtSunk{}; ///< How many, by length.
    };
    /// What the volley does to one unhurt berth.
    struct Cover {
        int shots = 0;
        double favour = 0; ///< The highest among those shots.
    };

    Effect effectWith(int bit) const;
    double worthOf(const Effect& effect) const;

    const VolleyProspects* prospects_;
    int size_;
    double hitWorth_;
    std::vector<int> bits_;
    WideBits called_;
    std::vector<Cover> covers_;
    std::vector<WoundedShip::Cells> onWounded_;
    Effect effect_;
};

} // namespace gridfire::battleship
