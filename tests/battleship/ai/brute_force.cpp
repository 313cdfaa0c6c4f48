#include "brute_force.h"

#include <algorithm>
#include <bitset>

namespace gridfire::battleship {
namespace {

using CellSet = std::bitset<kMaxBoardSide * kMaxBoardSide>;

struct Candidate {
    CellSet cells;
    CellSet reach; ///< Where no other ship may be.
    std::uint64_t layouts = 0;
};

class BruteForce {
public:
    explicit BruteForce(const HitMap& map)
        : map_(map), board_(map.rules().board), lengths_(map.lengthsAfloat()),
          hits_(setOf(map.cellsMarked(Mark::Hit))), open_(setOf(map.cellsMarked(Mark::Unknown)))
    {
        std::ranges::sort(lengths_, std::greater{});
        for (int length = 1; length <= kMaxShipLength; ++length) {
            for (const Cell origin : board_.cells()) {
                consider({origin, Orientation::Horizontal, length});
                if (length > 1)
                    consider({origin, Orientation::Vertical, length});
            }
        }
    }

    Odds odds()
    {
        Odds odds{true, count(0, 0, {}, {}), Grid<std::uint64_t>(board_)};
        for (const auto& sameLength : candidates_) {
            for (const Candidate& candidate : sameLength) {
                for (int i = 0; candidate.layouts > 0 && i < board_.area(); ++i)
                    odds.counts[board_.cellAt(i)] += candidate.cells[i] ? candidate.layouts : 0;
            }
        }
        return odds;
    }

private:
    CellSet setOf(const std::vector<Cell>& cells) const
    {
        CellSet set;
        for (const Cell cell : cells)
            set.set(board_.indexOf(cell));
        return set;
    }

    void consider(const Ship& ship)
    {
        if (!ship.liesOn(board_))
            return;
        const CellSet cells = setOf(ship.cells());
        if ((cells & ~(open_ | hits_)).any() || (cells & open_).none())
            return;
        const bool apart = map_.rules().contact == Contact::Apart;
        candidates_[ship.length].push_back({cells, apart ? cells | setOf(ship.surroundings(board_)) : cells});
    }

    /// Ships of equal length take their candidates in rising order, so that each layout comes up once.
    std::uint64_t count(std::size_t ship, std::size_t previous, const CellSet& covered, const CellSet& denied)
    {
        if (ship == lengths_.size())
            return (covered & hits_) == hits_ ? 1 : 0;
        auto& candidates = candidates_[lengths_[ship]];
        const bool repeats = ship > 0 && lengths_[ship] == lengths_[ship - 1];
        std::uint64_t total = 0;
        for (std::size_t i = repeats ? previous + 1 : 0; i < candidates.size(); ++i) {
            Candidate& candidate = candidates[i];
            if ((candidate.cells & denied).any())
                continue;
            const std::uint64_t layouts =
                count(ship + 1, i, covered | candidate.cells, denied | candidate.reach);
            candidate.layouts += layouts;
            total += layouts;
        }
        return total;
    }

    const HitMap& map_;
    BoardSize board_;
    std::vector<int> lengths_;
    CellSet hits_;
    CellSet open_;
    std::array<std::vector<Candidate>, kMaxShipLength + 1> candidates_;
};

} // namespace

Odds bruteForceOdds(const HitMap& map)
{
    return BruteForce(map).odds();
}

} // namespace gridfire::battleship
