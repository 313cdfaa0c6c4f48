#pragma once

#include "battleship/ai/belief.h"

namespace gridfire::battleship {

/// How somebody shoots. In both measures 0 is as by chance, and 1 is faultless.
struct Manner {
    double aim = 1;  ///< In searching for a ship.
    double care = 1; ///< In going on with a ship that is hit.
};

struct Forecast {
    double shots = 0; ///< Still to be fired, on average.
    double variance = 0;
};

/// The work that is left in a position, boiled down to a few numbers: a search that lasts until the last ship
/// is found, and the finishing of each ship. Its constants were fitted to games between the levels.
class WorkLeft {
public:
    WorkLeft(const LayoutProblem& problem, const Belief& belief, int volleySize);

    Forecast forecast(Manner manner) const;
    /// How many shots of the search it would save to have found a ship of this length.
    double savedByFinding(int length, Manner manner) const;

private:
    struct Quarry {
        int length = 1;
        double unhurt = 1; ///< The chance that it has yet to be found.
        double sweep = 1;  ///< How many well-aimed shots would leave it nowhere to hide.
    };

    Forecast search(double aim, double sea) const;

    std::vector<Quarry> quarries_;
    double open_ = 0;
    double decks_ = 0;   ///< Not yet hit.
    double unfound_ = 0; ///< Of those, how many will be a ship's first.
    double misses_ = 0;  ///< In finishing the ships.
    double beside_ = 0;  ///< Open cells that a wreck would clear.
};

} // namespace gridfire::battleship
