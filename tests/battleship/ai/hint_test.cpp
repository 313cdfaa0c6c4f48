#include "battleship/ai/critic.h"
#include "battleship/ai/review.h"
#include "positions.h"
#include "support/suite.h"

namespace gridfire::battleship {

class HintTest : public QObject {
    Q_OBJECT

    OddsCache cache_;

    std::vector<Hint> hints(const HitMap& map, int count, const std::vector<Cell>& chosen = {})
    {
        return hintsFor(map, computeOdds(map, cache_).value(), count, chosen);
    }

private slots:
    /// Here the admiral itself fires far away, for a reason that no player could follow.
    void aHitNearTheCornerIsFollowedUp()
    {
        const HitMap map =
            afterShots(russianRules(), "F9h4 A1h3 E1h3 I1h2 A3h2 D3h2 G3h1 I3h1 A5h1 C5h1", "I9");
        const Hint hint = hints(map, 1).front();
        QCOMPARE(manhattanDistance(hint.cell, cellNamed("I9")), 1);
        QCOMPARE(hint.reason, HintReason::FollowsUpHit);
    }

    void eachHintHasItsReason()
    {
        const Rules rules{{5, 5}, {3}, Contact::Touch};
        const Hint opening = hints(HitMap(rules), 1).front();
        QCOMPARE(opening, (Hint{cellNamed("C3"), 0.2, HintReason::Likeliest}));
        const std::vector<Hint> last = hints(afterShots(rules, "A1h3", "A1 B1"), 2);
        QCOMPARE(last[0], (Hint{cellNamed("C1"), 1, HintReason::SureHit}));
        QCOMPARE(last[1].reason, HintReason::Spare);
    }

    void thereAreNoMoreHintsThanOpenCells()
    {
        QCOMPARE(hints(afterShots({{5, 5}, {2, 1}, Contact::Apart}, "A1h2 E5h1", "E5"), 99).size(), 21U);
    }

    void amongEqualCellsThoseAlreadyChosenAreKept()
    {
        const HitMap map({{6, 6}, {3}, Contact::Touch});
        for (const Cell cell : cellsNamed("C3 D3 C4 D4"))
            QCOMPARE(hints(map, 1, {cell, cellNamed("A1")}).front().cell, cell);
    }

    void theReviewFindsNothingBetterThanTheHints()
    {
        const Rules rules{{7, 7}, {4, 3, 2, 1}, Contact::Touch};
        for (const int size : {1, 2, 5}) {
            const Fleet fleet = uniformFleet(rules, size);
            HitMap map(rules);
            std::vector<Volley> volleys;
            while (!map.allSunk()) {
                Volley& volley = volleys.emplace_back();
                for (const Hint& hint : hints(map, size)) {
                    volley.push_back(hint.cell);
                    if (!map.allSunk())
                        map.record(answerShot(fleet, map, hint.cell));
                }
            }
            const Review review = reviewShots(map, volleys, cache_).value();
            QCOMPARE(review.mistakes(), 0);
            QCOMPARE(review.shots.size(), map.shots().size());
            for (const ShotReview& each : review.shots)
                QCOMPARE(each.better.cell, each.shot.cell);
        }
    }
};

GRIDFIRE_SUITE(HintTest)

} // namespace gridfire::battleship

#include "hint_test.moc"
