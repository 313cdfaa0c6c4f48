#include "battleship/ai/review.h"
#include "brute_force.h"
#include "positions.h"
#include "support/suite.h"

namespace gridfire::battleship {

class ReviewTest : public QObject {
    Q_OBJECT

    static constexpr const char* kFleet = "C3h3 A6h2";
    const Rules rules_{{6, 6}, {3, 2}, Contact::Apart};
    OddsCache cache_;

    std::optional<Mistake> lastMistake(const char* shots)
    {
        const HitMap map = afterShots(rules_, kFleet, shots);
        return reviewShots(map, oneAtATime(map), cache_).value().shots.back().mistake;
    }

private slots:
    void eachShotIsJudgedByTheOddsBeforeIt()
    {
        std::vector<int> reported;
        const HitMap map = afterShots(rules_, kFleet, "A1 C3 D3");
        const Review review = reviewShots(map, oneAtATime(map), cache_, [&](int done, int total) {
                                  reported.insert(reported.end(), {done, total});
                              }).value();
        QCOMPARE(reported, (std::vector{1, 3, 2, 3, 3, 3}));
        QCOMPARE(review.shots[1].odds, bruteForceOdds(afterShots(rules_, kFleet, "A1")));
        QCOMPARE(review.shots[0].chance, review.shots[0].odds.chanceAt({0, 0}));
        QVERIFY(review.shots[0].bestChance > review.shots[0].chance);
        QCOMPARE(manhattanDistance(review.shots[2].bestCell, cellNamed("C3")), 1);
        QCOMPARE(review.hits, 2);
        QCOMPARE(review.expectedHits,
                 review.shots[0].chance + review.shots[1].chance + review.shots[2].chance);
        QCOMPARE(review.mistakes, 0);
    }

    void realMistakesAreMarked()
    {
        QCOMPARE(lastMistake("C3 D4"), Mistake::NoShipPossible);
        QCOMPARE(lastMistake("B1 A2 A1"), Mistake::NoShipPossible);
        QCOMPARE(lastMistake("C3 F6"), Mistake::HitLeftUnfinished);
        QVERIFY(!lastMistake("C3 B3"));
        QVERIFY(!lastMistake("C3 D3 E3 F6"));
    }

    void honestShotsAreRecomputed()
    {
        for (const Level level : kLevelNames.values()) {
            const HitMap end = playOut(level, rules_, parseFleet(kFleet).value(), Seed{7}, cache_);
            QVERIFY(recomputeShots(level, end, oneAtATime(end), Seed{7}, {}, cache_).value().passed());
        }
    }

    void aPeekIsFoundOut()
    {
        const Fleet fleet = parseFleet(kFleet).value();
        HitMap map = playOut(Level::Captain, rules_, fleet, Seed{7}, cache_, {}, 2);
        map.record(answerShot(fleet, map, cellNamed("A6")));
        const ShotCheck check =
            recomputeShots(Level::Captain, map, oneAtATime(map), Seed{7}, {}, cache_).value();
        QVERIFY(!check.passed());
        QCOMPARE(check.matching, 2);
    }

    void aVolleyIsJudgedByTheOddsBeforeAllOfIt()
    {
        const HitMap map = afterShots(rules_, kFleet, "F1 C3 D3 D4");
        const Review review = reviewShots(map, {cellsNamed("F1"), cellsNamed("C3 D3 D4")}, cache_).value();
        for (const int shot : {1, 2, 3})
            QCOMPARE(review.shots[shot].odds, bruteForceOdds(afterShots(rules_, kFleet, "F1")));
        QCOMPARE(review.shots[2].shot.answer, Answer::Hit);
        // Fired alone, D4 would be hopeless.
        QCOMPARE(review.mistakes, 0);
    }

    void aVolleyThatIgnoresAHitIsBlamedOnce()
    {
        const auto mistakes = [&](const std::string& second) {
            const HitMap map = afterShots(rules_, kFleet, "C3 " + second);
            return reviewShots(map, {cellsNamed("C3"), cellsNamed(second)}, cache_).value().mistakes;
        };
        QCOMPARE(mistakes("F6 F1 A1"), 1);
        QCOMPARE(mistakes("F6 F1 C4"), 0);
    }

    void shotsAfterTheWinningOneCountInNoFigure()
    {
        const HitMap map = afterShots(rules_, kFleet, "C3 D3 E3 A6 B6");
        const Review review =
            reviewShots(map, {cellsNamed("C3 D3 E3 A6"), cellsNamed("B6 F6 F1 A1")}, cache_).value();
        QCOMPARE(review.shots.size(), 5U);
        QCOMPARE(review.mistakes, 0);
    }

    void honestVolleysAreRecomputedAndEditedOnesAreNot()
    {
        const Rules touching{rules_.board, rules_.fleet, Contact::Touch};
        for (const Level level : kLevelNames.values()) {
            auto [map, volleys] =
                playVolleys(level, touching, parseFleet(kFleet).value(), 4, Seed{7}, cache_);
            QVERIFY(recomputeShots(level, map, volleys, Seed{7}, {}, cache_).value().passed());
            // Even where the edit comes after the winning shot.
            volleys.back().back() = volleys.front().front();
            QVERIFY(!recomputeShots(level, map, volleys, Seed{7}, {}, cache_).value().passed());
            std::swap(volleys[1][1], volleys[1][2]);
            QCOMPARE(recomputeShots(level, map, volleys, Seed{7}, {}, cache_).value().matching, 5);
        }
    }

    void aStopGivesNothing()
    {
        const HitMap map = afterShots(rules_, kFleet, "A1");
        QVERIFY(!reviewShots(map, oneAtATime(map), cache_, {}, stopped()));
        QVERIFY(!recomputeShots(Level::Cadet, map, oneAtATime(map), Seed{}, {}, cache_, {}, stopped()));
    }
};

GRIDFIRE_SUITE(ReviewTest)

} // namespace gridfire::battleship

#include "review_test.moc"
