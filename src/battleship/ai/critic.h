#pragma once

#include "battleship/ai/belief.h"
#include "battleship/ai/odds.h"

namespace gridfire::battleship {

enum class HintReason {
    SureHit,      ///< Every layout that fits has a ship there.
    FollowsUpHit, ///< A likeliest cell, and it could belong to a ship already hit.
    Likeliest,    ///< A likeliest cell, and no more than that.
    Spare,        ///< It only fills up the volley: no layout counted has a ship there.
};

struct Hint {
    Cell cell;
    double chance = 0; ///< Of a hit.
    HintReason reason = HintReason::Likeliest;

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// The `count` likeliest open cells under the `odds` of `map`, or all that are left, the likeliest first.
/// The review measures shots against the same cells, so it never finds fault with a hint. Among equals, those
/// already `chosen` come first.
std::vector<Hint> hintsFor(const HitMap& map, const Odds& odds, int count,
                           const std::vector<Cell>& chosen = {});

/// Why a cell was a poor choice.
enum class Mistake {
    CornerOfHit, ///< Where ships keep apart.
    NoShipFits,
    HitLeftUnfinished,
    WrongWay,  ///< It follows up a hit, but in an unlikely direction.
    NarrowGap, ///< The better cell has room for longer ships.
    FewWays,   ///< Ships can lie across it in fewer ways than across the better cell.
    Crowded,   ///< A ship on it would leave the others little room.
};

/// What may lie on a cell.
struct CellOdds {
    Cell cell;
    double chance = 0;    ///< Of a hit.
    int ways = 0;         ///< The berths that cover it.
    int longest = 0;      ///< Of their lengths.
    bool wounded = false; ///< If it is a hit, it is probably on a ship that was hit before.
    double telling = 0; ///< Where ships keep apart: what a shot tells for its waste, as a share of the best.
};

struct Choice {
    CellOdds chosen;
    CellOdds better; ///< The same cell if hintsFor offers it, else a hint that the volley left out.
    double cost = 0; ///< The share of a shot that was thrown away.
    std::optional<Mistake> mistake;
};

/// Judges any shot in one position, by what was known there. It never faults a hint.
class Critic {
public:
    Critic(HitMap map, const BoardProblem& position, const Tally& tally);

    const HitMap& map() const { return map_; }
    const Odds& odds() const { return odds_; }

    /// One for each cell, in order.
    std::vector<Choice> judge(const Volley& volley) const;
    /// What each cell is worth in a volley of that size, from 0 to 1.
    Grid<double> merits(int volleySize) const;

private:
    /// The chance that a cell needs, to cost nothing.
    double yardstickFor(int volleySize) const;
    Mistake mistakeIn(const Choice& choice) const;

    HitMap map_;
    Odds odds_;
    Grid<CellOdds> cells_;
};

} // namespace gridfire::battleship
