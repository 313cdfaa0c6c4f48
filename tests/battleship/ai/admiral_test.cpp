#include "battleship/ai/admiral.h"
#include "battleship/ai/belief.h"
#include "battleship/ai/shooter.h"
#include "positions.h"
#include "support/suite.h"

#include <set>

namespace gridfire::battleship {

class AdmiralTest : public QObject {
    Q_OBJECT

    OddsCache cache_;

    Belief beliefOn(const LayoutProblem& problem) { return beliefFrom(problem, *cache_.tally(problem)); }

    static double ratingOf(int bit, const std::vector<Rating>& ratings)
    {
        return ratings.at(std::ranges::find(ratings, bit, &Rating::bit) - ratings.begin()).value;
    }

private slots:
    void aHuntLeavesNoPlaceToHide()
    {
        const LayoutProblem problem =
            BoardProblem(afterShots({{7, 9}, {4, 3, 2}, Contact::Touch}, "A1h4 A2h3 A3h2", "D5 F2 B8"))
                .problem();
        const Belief belief = beliefOn(problem);
        const HuntPlan plan = Hunt(problem, belief).playOut({});
        for (const BerthChance& each : belief)
            QVERIFY(plan.shots.meets(each.berth.cells<NarrowBits>()));
        QVERIFY(NarrowBits(problem.water).contains(plan.shots));
    }

    void aHuntCostsMoreAfterAPoorFirstShot()
    {
        const LayoutProblem problem = BoardProblem({{5, 5}, {3}, Contact::Touch}, Draft(1)).problem();
        Hunt hunt(problem, beliefOn(problem));
        const int centre = 2 * problem.stride() + 2;
        QVERIFY(hunt.playOut({}, 0).cost > hunt.playOut({}, centre).cost);
    }

    /// Against a lone ship the captain always shoots at the likeliest cell, and a hunt's mean length is
    /// exact.
    void lookaheadBeatsTheLikeliestCell()
    {
        const Rules rules{{7, 7}, {3}, Contact::Touch};
        const auto hunts = [&](Level level) {
            std::ptrdiff_t shots = 0;
            for (int seed = 0; seed < 4; ++seed) {
                // The shots that a hunter fires while all of them miss.
                HitMap map(rules);
                for (std::size_t hiding = 0; (hiding = BoardProblem(map).problem().berths().size()) > 0;
                     shots += hiding)
                    map.record({chooseShot(level, map, Seed(seed), {}, cache_).value(), Answer::Miss});
            }
            return shots;
        };
        QVERIFY(hunts(Level::Admiral) < hunts(Level::Captain));
    }

    void openSeaIsPreferredToACellThatMayComeFree()
    {
        const LayoutProblem problem = BoardProblem({{9, 5}, {3, 1}, Contact::Apart}, Draft(2)).problem();
        const int besideShip = problem.stride();
        const int farAway = 8;
        const Belief belief{{{0, 1, 3}, 0.5},
                            {{4 * problem.stride(), 1, 3}, 0.5},
                            {{besideShip, 1, 1}, 0.2},
                            {{farAway, 1, 1}, 0.2},
                            {{6, 1, 1}, 0.6}};
        const std::vector<Rating> ratings = rateByInformationPerWaste(problem, belief);
        QVERIFY(ratingOf(farAway, ratings) > ratingOf(besideShip, ratings));
    }

    void aCertainHitComesFirst()
    {
        for (const Contact contact : {Contact::Touch, Contact::Apart}) {
            const HitMap map =
                afterShots({{7, 7}, {3, 2, contact == Contact::Apart ? 1 : 2}, contact},
                           contact == Contact::Apart ? "A1h3 A5h2 G7h1" : "A1h3 A5h2 F7h2", "A1 A2");
            QCOMPARE(chooseShot(Level::Admiral, map, Seed{1}, {}, cache_), cellNamed("B1"));
        }
    }

    void noFleetMeetsTheSameShotsEveryTime()
    {
        for (const Rules& rules :
             {Rules{{7, 7}, {4, 3, 2}, Contact::Touch}, Rules{{7, 7}, {3, 2, 1, 1}, Contact::Apart}}) {
            std::set<std::size_t> lengths;
            for (int seed = 0; seed < 10; ++seed)
                lengths.insert(playOut(Level::Admiral, rules, uniformFleet(rules, 1), Seed(seed), cache_)
                                   .shots()
                                   .size());
            QVERIFY(lengths.size() >= 4);
        }
    }
};

GRIDFIRE_SUITE(AdmiralTest)

} // namespace gridfire::battleship

#include "admiral_test.moc"
