#include "battleship/ai/board_problem.h"
#include "battleship/ai/layouts/layout_problem.h"
#include "brute_force.h"
#include "positions.h"
#include "support/suite.h"

#include <numeric>

namespace gridfire::battleship {

class OddsTest : public QObject {
    Q_OBJECT

    using Counter = std::optional<Tally> (*)(const LayoutProblem&, const std::stop_token&);

    static Odds oddsBy(Counter counter, const HitMap& map)
    {
        const BoardProblem position(map);
        return oddsFrom(counter(position.problem(), {}).value(), position);
    }

    /// Every position of a game of random shots, from `first` shots on.
    static std::vector<HitMap> randomGame(const Rules& rules, int number, int first)
    {
        OddsCache cache;
        const HitMap end = playOut(Level::Cadet, rules, uniformFleet(rules, number), Seed(number), cache);
        std::vector<HitMap> positions{HitMap(rules)};
        for (const Shot& shot : end.shots()) {
            positions.push_back(positions.back());
            positions.back().record(shot);
        }
        positions.erase(positions.begin(),
                        positions.begin() + std::min<std::ptrdiff_t>(first, std::ssize(end.shots())));
        return positions;
    }

private slots:
    void eachCounterAgreesWithBruteForce_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("firstShot");
        QTest::newRow("three that touch") << Rules{{5, 6}, {4, 2, 1}, Contact::Touch} << 0;
        QTest::newRow("five that touch") << Rules{{5, 5}, {5, 4, 3, 3, 2}, Contact::Touch} << 4;
        QTest::newRow("all alike") << Rules{{6, 5}, {4, 4, 4, 4}, Contact::Touch} << 0;
        QTest::newRow("longest ships") << Rules{{5, 20}, {8, 7}, Contact::Touch} << 0;
        QTest::newRow("apart") << Rules{{6, 5}, {3, 2, 2, 1, 1}, Contact::Apart} << 2;
        QTest::newRow("apart with no 1s") << Rules{{6, 6}, {4, 3, 2}, Contact::Apart} << 0;
        QTest::newRow("wide board") << Rules{{13, 11}, {6, 5}, Contact::Apart} << 60;
        QTest::newRow("late classic") << classicRules() << 65;
        QTest::newRow("late russian") << russianRules() << 58;
    }

    void eachCounterAgreesWithBruteForce()
    {
        QFETCH(Rules, rules);
        QFETCH(int, firstShot);
        for (const int number : {1, 2}) {
            for (const HitMap& map : randomGame(rules, number, firstShot)) {
                const Odds expected = bruteForceOdds(map);
                QVERIFY(expected.total > 0);
                QCOMPARE(oddsBy(countBySweep, map), expected);
                if (rules.contact == Contact::Touch)
                    QCOMPARE(oddsBy(countShipByShip, map), expected);
            }
        }
    }

    void theEmptyBoardsHaveTheirKnownCounts()
    {
        OddsCache cache;
        const Odds classic = computeOdds(HitMap(classicRules()), cache).value();
        // Half the published 30,093,975,536, which tells the two 3s apart.
        QCOMPARE(classic.total, 15'046'987'768U);
        QCOMPARE(classic.counts[cellNamed("A1")], 1'203'741'932U);
        const Odds russian = computeOdds(HitMap(russianRules()), cache).value();
        QCOMPARE(russian.total, 1'855'545'978'831'780U);
        QCOMPARE(russian.counts[cellNamed("J10")], 438'487'728'189'216U);
        QVERIFY(classic.exact && russian.exact);
    }

    void samplesAreCloseToTheExactOdds()
    {
        for (const Contact contact : {Contact::Touch, Contact::Apart}) {
            const HitMap map =
                afterShots({{7, 7}, {4, 3, 3, 2, 1}, contact}, "A1h4 B3v3 D4h3 F7h2 G1h1", "B4 E4 C6 G2");
            const Odds exact = oddsBy(countBySweep, map);
            const Odds sampled = oddsBy(sampleLayouts, map);
            QVERIFY(!sampled.exact);
            for (const Cell cell : map.rules().board.cells())
                QVERIFY(std::abs(sampled.chanceAt(cell) - exact.chanceAt(cell)) < 0.025);
        }
    }

    void crowdedBoardsClaimNoMoreSamplesThanTheyHave_data()
    {
        QTest::addColumn<Rules>("rules");
        std::vector sevens(19, 7);
        std::fill_n(sevens.begin(), 4, 8);
        QTest::newRow("nearly full") << Rules{{12, 12}, sevens, Contact::Touch};
        QTest::newRow("mixed") << Rules{{13, 13}, {6, 6, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 4, 4}, Contact::Apart};
        QTest::newRow("twenty 8s") << Rules{{20, 20}, std::vector(20, 8), Contact::Apart};
    }

    /// On an empty board, cells that mirror each other may differ only by the error of a sample of that size.
    void crowdedBoardsClaimNoMoreSamplesThanTheyHave()
    {
        QFETCH(Rules, rules);
        const Odds odds = oddsBy(sampleLayouts, HitMap(rules));
        QVERIFY(odds.total > 0);
        const double mostError = 3 / std::sqrt(static_cast<double>(odds.total));
        for (const Cell cell : rules.board.cells()) {
            for (const Cell image : {Cell{cell.y, cell.x}, Cell{rules.board.width - 1 - cell.x, cell.y}})
                QVERIFY(std::abs(odds.chanceAt(cell) - odds.chanceAt(image)) < mostError);
        }
    }

    void countsTooLargeToHoldAreSampled()
    {
        OddsCache cache;
        // 100 choose 20 is past 2^64, though the sweep itself is tiny.
        const Odds odds = computeOdds(HitMap({{10, 10}, std::vector(20, 1), Contact::Touch}), cache).value();
        QVERIFY(!odds.exact && odds.total > 0);
        QCOMPARE(std::accumulate(odds.counts.begin(), odds.counts.end(), std::uint64_t{0}), 20 * odds.total);
    }

    void aStopGivesNothingAndSpoilsNoCache()
    {
        OddsCache cache;
        for (const Contact contact : {Contact::Touch, Contact::Apart}) {
            const HitMap map({{5, 5}, {3, 2}, contact});
            QVERIFY(!computeOdds(map, cache, stopped()));
            QCOMPARE(computeOdds(map, cache), bruteForceOdds(map));
        }
    }

    void mirroredPositionsShareACacheEntry()
    {
        OddsCache cache;
        const auto tallyAfter = [&](const char* shots) {
            return cache.tally(
                BoardProblem(afterShots(classicRules(), "A1h5 A2h4 A3h3 A4h3 A5h2", shots)).problem());
        };
        QCOMPARE(tallyAfter("J2 E7"), tallyAfter("I10 D5"));
    }

    void aFullCacheForgets()
    {
        const LayoutProblem first = BoardProblem(HitMap({{10, 10}, {3, 2, 2, 1}, Contact::Touch})).problem();
        const LayoutProblem second = BoardProblem(HitMap({{10, 10}, {4, 3, 2, 1}, Contact::Touch})).problem();
        OddsCache tiny(0);
        const auto remembered = tiny.tally(first);
        QCOMPARE(tiny.tally(first), remembered);
        tiny.tally(second);
        QVERIFY(tiny.tally(first) != remembered);
    }

    void anAnswerIsPossibleJustIfSomeLayoutGivesIt()
    {
        for (const Contact contact : {Contact::Touch, Contact::Apart}) {
            for (const HitMap& map : randomGame({{5, 5}, {4, 2, 2}, contact}, 3, 4)) {
                for (const Cell cell : map.cellsMarked(Mark::Unknown)) {
                    for (const Answer answer : {Answer::Miss, Answer::Hit}) {
                        HitMap after = map;
                        after.record({cell, answer});
                        QCOMPARE(checkAnswer(map, {cell, answer}),
                                 oddsBy(countBySweep, after).total > 0 ? Fit::Fits : Fit::CannotFit);
                    }
                }
            }
        }
    }

    void aWreckMustLieOnItsHits()
    {
        const HitMap map = afterShots({{6, 6}, {3, 3, 2}, Contact::Apart}, "A1h3 A3h3 E6h2", "A1 B1");
        const auto sinking = [&](const char* cell, const char* ship, int slot) {
            return checkAnswer(map, {cellNamed(cell), Answer::Sunk, Wreck{parseShip(ship).value(), slot}});
        };
        QCOMPARE(sinking("C1", "A1h3", 0), Fit::Fits);
        QCOMPARE(sinking("C1", "A1h3", 2), Fit::CannotFit);
        QCOMPARE(sinking("C1", "A1h3", 3), Fit::CannotFit);
        QCOMPARE(sinking("C1", "B1h3", 0), Fit::CannotFit);
        QCOMPARE(sinking("C1", "B1h2", 2), Fit::CannotFit); // It would touch the hit on A1.
        QCOMPARE(sinking("F6", "A1h2", 2), Fit::CannotFit);
        QCOMPARE(sinking("B1", "A1h2", 2), Fit::CannotFit);
        QCOMPARE(checkAnswer(map, {cellNamed("C1"), Answer::Sunk}), Fit::CannotFit);
    }
};

GRIDFIRE_SUITE(OddsTest)

} // namespace gridfire::battleship

#include "odds_test.moc"
