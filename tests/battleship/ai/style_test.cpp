#include "battleship/ai/fleet_styles.h"
#include "battleship/ai/learning.h"
#include "battleship/ai/odds.h"
#include "battleship/ai/style_odds.h"
#include "positions.h"
#include "support/suite.h"

namespace gridfire::battleship {

class StyleTest : public QObject {
    Q_OBJECT

    const Rules rules_{{8, 8}, {4, 3, 3, 2}, Contact::Touch};
    OddsCache cache_;

    Belief strangersBelief(const HitMap& map, const BoardProblem& position)
    {
        const Belief uniform = beliefFrom(position.problem(), *cache_.tally(position.problem()));
        return StyleOdds::under(map.rules(), cache_)
            ->expect(map, position, uniform, learnHabits(map.rules(), {}, cache_));
    }

    double strangersChance(const HitMap& map, const char* cell)
    {
        const BoardProblem position(map);
        for (const Rating& rating : rateByChance(position.problem(), strangersBelief(map, position))) {
            if (position.cellOf(rating.bit) == cellNamed(cell))
                return rating.value;
        }
        return 0;
    }

private slots:
    void reweighingALoneShipIsExact()
    {
        const LayoutProblem problem =
            BoardProblem(afterShots({{5, 5}, {3}, Contact::Touch}, "A2h3", "B2")).problem();
        const Belief belief = beliefFrom(problem, *cache_.tally(problem));
        QCOMPARE(belief.size(), 4U);
        const Reweighed result = reweigh(problem, belief, std::vector{1.0, 2.0, 3.0, 4.0});
        QCOMPARE(result.meanWeight, 2.5);
        QCOMPARE(result.chances[2], 0.3);
    }

    void theBeliefCoversEachHitOnceAndHoldsEachShip()
    {
        const HitMap map = afterShots(rules_, "A1h4 A2v3 E5h3 H1v2", "H1 H2 A1 A2 F5 D4 G7");
        const BoardProblem position(map);
        const Belief belief = strangersBelief(map, position);
        double ships = 0;
        for (const BerthChance& each : belief)
            ships += each.chance;
        QCOMPARE(ships, 3.0);
        position.problem().hits.forEach([&](int hit) {
            double cover = 0;
            for (const BerthChance& each : belief)
                cover += each.berth.cells().test(hit) ? each.chance : 0;
            QVERIFY(std::abs(cover - 1) < 0.02);
        });
    }

    void wrecksOnTheRimPointToTheRim()
    {
        const HitMap rim = afterShots(rules_, "C1h4 A3v3 H3v3 D8h2", "C1 D1 E1 F1 A3 A4 A5 H3 H4 H5");
        const HitMap inland = afterShots(rules_, "C2h4 B4v3 G4v3 D8h2", "C2 D2 E2 F2 B4 B5 B6 G4 G5 G6");
        QVERIFY(strangersChance(rim, "D8") > 2 * strangersChance(rim, "E5"));
        QVERIFY(strangersChance(inland, "D8") < strangersChance(inland, "E5"));
    }

    void twoWrecksThatTouchEndTheHopeOfGaps()
    {
        const auto besideWreck = [&](const char* fleet, const char* shots) {
            const HitMap map = afterShots(rules_, fleet, shots);
            return strangersChance(map, "D3") / computeOdds(map, cache_)->chanceAt(cellNamed("D3"));
        };
        const double apart = besideWreck("C2h4 F8h3 H4v3 A7v2", "C2 D2 E2 F2 F8 G8 H8 H4 H5 H6");
        const double touching = besideWreck("C2h4 F8h3 H5v3 A7v2", "C2 D2 E2 F2 F8 G8 H8 H5 H6 H7");
        QVERIFY2(apart < 0.8 * touching, qPrintable(QString::number(apart / touching)));
    }

    void aRimFleetIsSunkSoonerEvenWithAStray()
    {
        const Habits stranger = learnHabits(rules_, {}, cache_);
        for (const char* text : {"C1h4 A3v3 H3v3 D8h2", "C1h4 A3v3 D4v3 D8h2"}) {
            std::ptrdiff_t saved = 0;
            for (int seed = 0; seed < 6; ++seed) {
                const auto shots = [&](const Habits& habits) {
                    const Fleet fleet = parseFleet(text).value();
                    return std::ssize(
                        playOut(Level::Admiral, rules_, fleet, Seed(seed), cache_, habits).shots());
                };
                saved += shots({}) - shots(stranger);
            }
            QVERIFY2(saved > 6, text);
        }
    }

    void aVolleyFollowsTheSameBelief()
    {
        const std::vector<PastGame> games{{parseFleet("C1h4 A3v3 H3v3 D8h2").value()},
                                          {parseFleet("A4v4 E1h3 C8h3 H6v2").value()},
                                          {parseFleet("D8h4 H2v3 B1h3 A6v2").value()}};
        const Habits habits = learnHabits(rules_, games, cache_);
        for (const auto [x, y] : chooseVolley(Level::Admiral, HitMap(rules_), 4, Seed{1}, habits, cache_))
            QVERIFY(x % 7 == 0 || y % 7 == 0);
    }

    void anyRulesArePlayedToTheEnd()
    {
        Random random(Seed{8}, "rules");
        for (int game = 0; game < 10; ++game) {
            Rules rules{{5 + random.below(3), 6 + random.below(8)}, {}, Contact(game % 2)};
            for (int ships = 1 + random.below(3); ships > 0; --ships)
                rules.fleet.push_back(1 + random.below(5));
            const Fleet fleet = uniformFleet(rules, game);
            const Habits misled =
                learnHabits(rules, std::vector<PastGame>(9, {uniformFleet(rules, 99)}), cache_);
            QVERIFY(playOut(Level::Admiral, rules, fleet, Seed(game), cache_, misled).allSunk());
        }
    }

    void spacedFleetsKeepGapsAndCoverCellsAsPeopleDo()
    {
        constexpr int kFleets = 500;
        const FleetMaker maker = fleetMakerFor(FleetStyle::Spaced, classicRules());
        Rules apart = classicRules();
        apart.contact = Contact::Apart;
        Random random(Seed{1}, "fleets");
        double excess = 0;
        for (int i = 0; i < kFleets; ++i) {
            const Fleet fleet = maker(random).value();
            QVERIFY(!checkFleet(apart, fleet));
            for (const Cell corner : cellsNamed("A1 J1 A10 J10"))
                excess += (slotAt(toDraft(fleet), corner) ? 1 : 0) - peopleShareOf(corner);
        }
        // Uniform fleets fall short by 0.1.
        QVERIFY(std::abs(excess) / (4 * kFleets) < 0.03);
    }

    void rimAndPackedFleetsKeepTheirLongShipsThere()
    {
        Random random(Seed{1}, "fleets");
        for (const auto& [style, lines] : {std::pair(FleetStyle::Rim, 1), {FleetStyle::Packed, 3}}) {
            const FleetMaker maker = fleetMakerFor(style, russianRules());
            for (int i = 0; i < 10; ++i) {
                const Fleet fleet = maker(random).value();
                QVERIFY(!checkFleet(russianRules(), fleet));
                for (const Ship& ship : std::span(fleet).first(6))
                    QVERIFY(std::min({ship.last().x, ship.last().y, 9 - ship.origin.x, 9 - ship.origin.y}) <
                            lines);
            }
        }
        QVERIFY(!fleetMakerFor(FleetStyle::Rim, {{5, 5}, {5, 5, 5}, Contact::Apart}));
    }
};

GRIDFIRE_SUITE(StyleTest)

} // namespace gridfire::battleship

#include "style_test.moc"
