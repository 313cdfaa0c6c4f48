#include "battleship/ai/odds.h"
#include "positions.h"
#include "support/suite.h"

#include <set>

namespace gridfire::battleship {

class VolleyTest : public QObject {
    Q_OBJECT

    OddsCache cache_;

    std::set<Cell> volleyOf(Level level, const HitMap& map, int count, int seed = 1)
    {
        const Volley volley = chooseVolley(level, map, count, Seed(seed), {}, cache_);
        return {volley.begin(), volley.end()};
    }

private slots:
    void everyVolleyIsFullOfDifferentOpenCells()
    {
        Random random(Seed{3}, "rules");
        for (int game = 0; game < 8; ++game) {
            const Rules rules{{6 + random.below(2), 6 + random.below(9)},
                              {1 + random.below(5), 1 + random.below(3), 1 + random.below(2)},
                              game % 2 == 0 ? Contact::Touch : Contact::Apart};
            const Fleet fleet = uniformFleet(rules, game);
            const std::size_t size = 2 + random.below(19);
            for (const Level level : kLevelNames.values()) {
                for (HitMap map(rules); !map.allSunk();) {
                    const std::set<Cell> volley = volleyOf(level, map, static_cast<int>(size), game);
                    QCOMPARE(volley.size(), std::min(size, map.cellsMarked(Mark::Unknown).size()));
                    QVERIFY(std::ranges::all_of(volley, [&](Cell cell) { return map.isOpen(cell); }));
                    for (const Cell cell : volley) {
                        if (map.isOpen(cell))
                            map.record(answerShot(fleet, map, cell));
                    }
                }
            }
        }
    }

    void withFewerOpenCellsThanShotsAllAreCalled()
    {
        const HitMap late =
            afterShots({{5, 5}, {5, 2}, Contact::Apart}, "A2h5 A5h2", "A2 B2 C2 D2 E2 A4 B4 C4 D4 C5");
        const std::vector<Cell> open = cellsNamed("E4 A5 B5 D5 E5");
        for (const Level level : kLevelNames.values())
            QCOMPARE(volleyOf(level, late, 9), std::set<Cell>(open.begin(), open.end()));
    }

    void twoShotsGoIntoOneShipWhereThatSinksIt()
    {
        const HitMap map = afterShots({{7, 7}, {4}, Contact::Touch}, "A1h4", "A1 B1");
        const std::vector<Cell> rest = cellsNamed("C1 D1");
        QCOMPARE(volleyOf(Level::Admiral, map, 2), std::set<Cell>(rest.begin(), rest.end()));
        // The others choose each cell as if the earlier ones had missed.
        for (const Level level : {Level::Sailor, Level::Captain})
            QCOMPARE(std::ranges::count(rest, chooseVolley(level, map, 2, Seed{1}, {}, cache_).front()), 1);
    }

    void theAdmiralGoesForAWinThatNoSingleShotPromises()
    {
        // These four cells sink the ship wherever it lies.
        const HitMap map = afterShots({{7, 7}, {4}, Contact::Touch}, "B1h4", "C1 D1");
        for (int seed = 0; seed < 4; ++seed) {
            const std::vector<Cell> line = cellsNamed("A1 B1 E1 F1");
            QCOMPARE(volleyOf(Level::Admiral, map, 4, seed), std::set<Cell>(line.begin(), line.end()));
        }
    }

    void theAdmiralCallsNoHopelessCellWhileOthersAreLeft()
    {
        const HitMap map = afterShots({{6, 6}, {3, 2}, Contact::Apart}, "C3h3 A6h2", "C3 A2 B1");
        const Odds odds = computeOdds(map, cache_).value();
        for (const Cell cell : volleyOf(Level::Admiral, map, 15))
            QVERIFY(odds.counts[cell] > 0);
    }

    void eachLevelNeedsFewerVolleysThanTheOneBelow()
    {
        const Rules rules{{8, 8}, {4, 3, 2}, Contact::Touch};
        std::size_t below = SIZE_MAX;
        for (const Level level : kLevelNames.values()) {
            std::size_t volleys = 0;
            for (int game = 0; game < 30; ++game)
                volleys += playVolleys(level, rules, uniformFleet(rules, game), 4, Seed(game), cache_)
                               .volleys.size();
            QVERIFY2(volleys < below, kLevelNames[level].data());
            below = volleys;
        }
    }

    void nothingIsCalledOnceStoppedOrWon()
    {
        const Rules rules{{5, 5}, {2}, Contact::Touch};
        for (const Level level : kLevelNames.values()) {
            QVERIFY(chooseVolley(level, HitMap(rules), 3, Seed{1}, {}, cache_, stopped()).empty());
            QVERIFY(volleyOf(level, afterShots(rules, "A1h2", "A1 B1"), 3).empty());
        }
    }
};

GRIDFIRE_SUITE(VolleyTest)

} // namespace gridfire::battleship

#include "volley_test.moc"
