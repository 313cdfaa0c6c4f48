#include "battleship/ai/par.h"
#include "battleship/ai/review.h"
#include "battleship/rules/battle.h"
#include "brute_force.h"
#include "positions.h"
#include "support/suite.h"

#include <cmath>
#include <numeric>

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

    /// Of two ships.
    static std::vector<Fleet> everyFleet(const Rules& rules)
    {
        const BoardProblem empty{HitMap(rules)};
        std::vector<Fleet> fleets;
        for (const Berth& one : empty.problem().berths()) {
            for (const Berth& other : empty.problem().berths()) {
                if (const Fleet fleet{empty.shipOf(one), empty.shipOf(other)}; !checkFleet(rules, fleet))
                    fleets.push_back(fleet);
            }
        }
        return fleets;
    }

    static double meanOf(const std::vector<double>& values)
    {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    }

    static double spreadOf(std::vector<double> values)
    {
        const double mean = meanOf(values);
        for (double& value : values)
            value = (value - mean) * (value - mean);
        return std::sqrt(meanOf(values));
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
        const Odds& odds = review.shots[1].critic->odds();
        QCOMPARE(odds, bruteForceOdds(afterShots(rules_, kFleet, "A1")));
        QCOMPARE(review.shots[1].chosen.chance, odds.chanceAt(cellNamed("C3")));
        QVERIFY(review.shots[0].better.chance > review.shots[0].chosen.chance);
        QCOMPARE(manhattanDistance(review.shots[2].better.cell, cellNamed("C3")), 1);
    }

    void eachMistakeHasItsReason()
    {
        QCOMPARE(lastMistake("C3 D4"), Mistake::CornerOfHit);
        QCOMPARE(lastMistake("B1 A2 A1"), Mistake::NoShipFits);
        QCOMPARE(lastMistake("C3 D3 B3 F6"), Mistake::HitLeftUnfinished);
        QCOMPARE(lastMistake("B1 A3 A1"), Mistake::NarrowGap);
        QVERIFY(!lastMistake("C3 B3"));
        const auto inClassic = [this](const char* shots) {
            const HitMap map = afterShots(classicRules(), "A10h5 F10h4 E5h3 J1v3 J5v2", shots);
            return reviewShots(map, oneAtATime(map), cache_).value().shots.back().mistake;
        };
        QCOMPARE(inClassic("A1"), Mistake::FewWays);
        QCOMPARE(inClassic("E5 F5 E6"), Mistake::WrongWay);
    }

    void aRepeatedMistakeIsListedOnce()
    {
        const HitMap map = afterShots(classicRules(), "A10h5 F10h4 E5h3 J1v3 J5v2", "E5 A1 A2 A3");
        const Review review = reviewShots(map, oneAtATime(map), cache_).value();
        QCOMPARE(review.mistakes(), 3);
        QVERIFY(review.costliest().size() < 3);
    }

    void theCostliestComeWorstFirst()
    {
        const HitMap map = afterShots(rules_, kFleet, "B1 A3 A1 A2 C3 D4 F6 F1");
        const Review review = reviewShots(map, oneAtATime(map), cache_).value();
        const std::vector<int> worst = review.costliest();
        QVERIFY(review.mistakes() > 3);
        QCOMPARE(worst.size(), 3U);
        QCOMPARE(worst[0], 5); // D4, at the corner of a hit.
        QCOMPARE(review.shots[5].cost, 1.0);
        QVERIFY(review.shots[worst[1]].cost >= review.shots[worst[2]].cost);
    }

    // Over every layout, and so with no error of sampling.
    void luckIsZeroOnAverageAndTheRatingIsSteady()
    {
        for (const auto& [contact, size] :
             {std::pair(Contact::Touch, 1), {Contact::Apart, 1}, {Contact::Touch, 3}}) {
            const Rules rules{{5, 4}, {4, 2}, contact};
            std::vector<double> shots;
            std::vector<double> ratings;
            for (const Fleet& fleet : everyFleet(rules)) {
                const auto [map, volleys] = playVolleys(Level::Captain, rules, fleet, size, Seed{3}, cache_);
                shots.push_back(static_cast<double>(map.shots().size()));
                ratings.push_back(reviewShots(map, volleys, cache_).value().expectedShots());
            }
            QVERIFY(std::abs(meanOf(ratings) - meanOf(shots)) < 1e-9);
            QVERIFY2(spreadOf(ratings) < 0.6 * spreadOf(shots),
                     qPrintable(QString::number(spreadOf(ratings) / spreadOf(shots))));
        }
    }

    void aGameCutShortIsRatedAsItsShooterWouldHaveGoneOn()
    {
        const Rules rules = classicRules();
        const Pars pars = parsUnder(rules);
        for (const Level level : {Level::Cadet, Level::Sailor, Level::Captain}) {
            std::vector<double> ratings;
            for (int game = 0; game < 6; ++game) {
                const HitMap map =
                    playOut(level, rules, uniformFleet(rules, game), static_cast<Seed>(game), cache_, {}, 35);
                ratings.push_back(reviewShots(map, oneAtATime(map), cache_).value().expectedShots());
            }
            QVERIFY2(std::abs(meanOf(ratings) - pars.at(level)) < 5,
                     qPrintable(QString::number(meanOf(ratings))));
        }
        QCOMPARE(levelLike(47, pars), Level::Captain);
        QCOMPARE(levelLike(70, pars), Level::Sailor);
    }

    void theChanceToWinFollowsTheGame()
    {
        const Fleet fleet = parseFleet(kFleet).value();
        Game game({{rules_.board, rules_.fleet, Contact::Apart, TurnRule::Alternate},
                   Seat::Second,
                   {fleet, fleet}});
        for (const Cell cell : cellsNamed("C3 A1 D3 F1 E3 F6 A6 C1 B6"))
            QVERIFY(game.apply(Move::fire(game.toMove(), cell)));
        const PerSeat<Review> reviews{reviewShots(game.battle(), Seat::First, cache_).value(),
                                      reviewShots(game.battle(), Seat::Second, cache_).value()};
        const std::vector<double> chances = winChances(game.battle(), Seat::Second, reviews);
        QCOMPARE(chances.size(), 10U);
        QVERIFY(chances[7] > 0.95 && chances[7] > chances[0]);
        QCOMPARE(chances.back(), 1.0);
        QCOMPARE(winChances(game.battle(), Seat::First, reviews)[0], 1 - chances[0]);
        QVERIFY(reviews.second.luck > 0 && reviews.first.luck < 0);
    }

    void aFleetInTheCornersOutlastsOneInTheMiddle()
    {
        const auto lasts = [this](const char* fleet) {
            return enduranceOf(parseFleet(fleet).value(), rules_, {}, cache_).front();
        };
        QVERIFY(lasts("A1h3 E6h2").shots > lasts("A1h3 E6h2").average);
        QVERIFY(lasts("B3h3 C5h2").shots < lasts("B3h3 C5h2").average);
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
            QCOMPARE(review.shots[shot].critic->odds(), bruteForceOdds(afterShots(rules_, kFleet, "F1")));
        QCOMPARE(review.shots[2].shot.answer, Answer::Hit);
        // Fired alone, D4 would be hopeless.
        QVERIFY(!review.shots[3].mistake);
    }

    void aVolleyThatIgnoresAHitIsBlamedOnce()
    {
        const auto mistakes = [&](const std::string& second) {
            const HitMap map = afterShots(rules_, kFleet, "C3 " + second);
            const Review review = reviewShots(map, {cellsNamed("C3"), cellsNamed(second)}, cache_).value();
            return std::ranges::count(review.shots, Mistake::HitLeftUnfinished, &ShotReview::mistake);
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
