#include "position.h"
#include "support/suite.h"
#include "war/rules/combat.h"
#include "war/rules/paths.h"

namespace gridfire::war {

/// Wounds, prey, the scout's sight, and water and roads.
class CountersTest : public QObject {
    Q_OBJECT

    static constexpr PerUnitType<UnitStats> kUnits = kFrontlineRules.units;

    static int damageBy(Game game, std::string_view move)
    {
        return only<UnitHit>(play(game, move).unfogged).front().damage;
    }

private slots:
    void damageFallsWithTheAttackersHp()
    {
        for (const Rules& rules : {kFrontlineRules, kFirstFrontlineRules}) {
            State state = explored({". . T t"}, rules);
            const int whole = rules.units[UnitType::Tank].attack;
            QCOMPARE(damageBy(Game::fromPosition(state), "attack C1 D1"), whole);
            state.sides[kUs].units.front().hp /= 2;
            QCOMPARE(damageBy(Game::fromPosition(state), "attack C1 D1"),
                     whole - whole * rules.woundPercent / 200);
        }
    }

    void theReplyComesFromWhatTheBlowHasLeft()
    {
        Game game = Game::fromPosition(explored({". . T t"}, kFrontlineRules));
        const AttackPreview preview = previewAttacks(game.observe(kUs), at("C1"), at("D1")).front();
        QVERIFY(preview.returnFire->damage < kUnits[UnitType::Tank].attack / 2);
        play(game, "attack C1 D1");
        QCOMPARE(hpAt(game, "C1"), preview.returnFire->hpLeft);
    }

    void eachTypeHuntsOneAndFearsOne()
    {
        for (const UnitType type : kUnitTypes) {
            QCOMPARE(kFrontlineRules.hunterOf(kFrontlineRules.preyOf(type).value()), type);
            QVERIFY(!kStandardRules.preyOf(type) && !kFirstFrontlineRules.hunterOf(type));
        }
    }

    void anAntitankTeamStopsATankAndFallsToASoldier()
    {
        const auto winnerOf = [](std::string_view row) {
            Game game = Game::fromPosition(explored({row}, kFrontlineRules));
            while (hpAt(game, "C1") > 0 && hpAt(game, "D1") > 0)
                play(game, game.toMove() == kUs ? "attack C1 D1, end" : "attack D1 C1, end");
            return hpAt(game, "C1") > 0 ? kUs : kThem;
        };
        QCOMPARE(winnerOf(". . N t"), kUs);
        QCOMPARE(winnerOf(". . S n"), kUs);
        QCOMPARE(winnerOf(". . S t"), kThem);
    }

    void aScoutSeesIntoForestsAndFogButNotPastMountains()
    {
        const auto seenBy = [](std::string_view row) {
            State state = unexplored({"", "", "", row}, kFrontlineRules);
            state.map.set(at("G4"), Terrain::Forest);
            state.weather = Weather::Fog;
            return enemiesSeen(Game::fromPosition(state));
        };
        QCOMPARE(seenBy("s . M C . . s . s"), cells("G4"));
        QCOMPARE(seenBy("s . M S . . s . s"), CellSet());
    }

    void waterStopsAUnitButNotItsEyesOrShells()
    {
        Game game = Game::fromPosition(unexplored({". . A W W W s", ". . . W W W ."}, kFrontlineRules));
        QCOMPARE(game.observe(kUs).chart.at(at("F1")), Terrain::Water);
        QCOMPARE(refusalOf(game, "move C1 D1"), Refusal::Impassable);
        game = Game::fromPosition(explored({". . A W W W s"}, kFrontlineRules));
        QCOMPARE(targetsOf(game.observe(kUs), at("C1")), cells("G1"));
    }

    void aTurnOnRoadsAloneIsLonger()
    {
        for (const Rules& rules : {kStandardRules, kFrontlineRules}) {
            Game game = Game::fromPosition(explored({"", "", "S R R B R R R R R"}, rules));
            const int furthest = rules.units[UnitType::Soldier].move + kRoadSteps;
            const CellSet reach = reachableCells(game.observe(kUs), at("A3"));
            QVERIFY(reach.contains({furthest, 2}) && !reach.contains({furthest + 1, 2}));
            QVERIFY(!reach.contains({furthest - 2, 3}));

            Game strayed = game;
            play(strayed, "move A3 A4, move A4 A3");
            QVERIFY(!reachableCells(strayed.observe(kUs), at("A3")).contains(at("C3")));
            play(game, "move A3 D3");
            QVERIFY(reachableCells(game.observe(kUs), at("D3")).contains({furthest, 2}));
        }
    }

    void aLongRouteTakesTheRoad()
    {
        const Game game = Game::fromPosition(explored({"", "", "S", "R R R R R R R R R R"}, kFrontlineRules));
        QCOMPARE(planRoute(game.observe(kUs), at("A3"), at("J3"))->march, (March{at("A3"), at("E4")}));
    }
};

GRIDFIRE_SUITE(CountersTest)

} // namespace gridfire::war

#include "counters_test.moc"
