#include "position.h"
#include "support/suite.h"

namespace gridfire::war {

/// A scenario's goals, each at its edges.
class GoalsTest : public QObject {
    Q_OBJECT

    /// On 8×8 plains with no bases, we have a tank on B2 and a soldier on A1, and they a soldier on H8.
    static Setup field(std::vector<Goal> goals, Need need = Need::All)
    {
        Setup setup{
            {.layout = Layout::cornerToCorner({8, 8})}, Extras::none(), kUs, kFrontlineRules, Scenario()};
        setup.map.layout.baseless = {true, true};
        setup.scenario->sides = {{.units = {{UnitType::Tank, at("B2")}, {UnitType::Soldier, at("A1")}},
                                  .goals = std::move(goals),
                                  .need = need},
                                 {.units = {{UnitType::Soldier, at("H8")}}}};
        return setup;
    }

    static int leftOf(const Game& game) { return game.observe(kThem).scenario->tasks[kUs].front().left; }

private slots:
    void holdingCountsRoundsInARow()
    {
        Game game(field({{GoalKind::Hold, cells("C2"), {}, 1, 2}}));
        play(game, "move B2 C2, end");
        QCOMPARE(leftOf(game), 2);
        play(game, "end");
        QCOMPARE(leftOf(game), 1);
        play(game, "move C2 D2, end, end");
        QCOMPARE(leftOf(game), 2);
        play(game, "move D2 C2, end, end, end, end");
        QCOMPARE(game.outcome(), (Outcome{kUs, Ending::GoalMet}));
        QCOMPARE(game.round(), 4);
    }

    void aVillageIsHeldWithNobodyInIt()
    {
        Setup setup = field({{GoalKind::Hold, cells("A3"), {}, 1, 2}});
        setup.map.layout.villages = cells("A3");
        Game game(setup);
        play(game, "move A1 A3, end, end, move A3 A5, end, end");
        QCOMPARE(game.outcome(), (Outcome{kUs, Ending::GoalMet}));
    }

    void onlyTheNamedTypeArrivesAndItWinsAtOnce()
    {
        Game game(field({{GoalKind::Reach, cells("A3 B3"), UnitType::Soldier}}));
        play(game, "move B2 B3");
        QVERIFY(!game.outcome());
        play(game, "move A1 A3");
        QCOMPARE(game.outcome(), (Outcome{kUs, Ending::GoalMet}));
    }

    void aConvoyThatIsLostLosesTheGame()
    {
        Setup setup = field({{GoalKind::Reach, cells("H1"), UnitType::Soldier}});
        setup.scenario->sides.first.units[1].hp = 10;
        setup.scenario->sides.second.units.front().cell = at("A2");
        Game game(setup);
        play(game, "end, attack A2 A1");
        QCOMPARE(game.outcome(), (Outcome{kThem, Ending::GoalMissed}));
    }

    void aLimitIsMissedWhenItsRoundEndsAndNotBefore()
    {
        const Goal hunt{.kind = GoalKind::DestroyUnits, .lastRound = 2};
        Game game(field({hunt}));
        play(game, "end, end, end");
        QVERIFY(!game.outcome());
        play(game, "end");
        QCOMPARE(game.outcome(), (Outcome{kThem, Ending::GoalMissed}));

        Game withAnotherWay(field({hunt, {.kind = GoalKind::Survive, .rounds = 3}}, Need::Any));
        play(withAnotherWay, "end, end, end, end, end, end");
        QCOMPARE(withAnotherWay.outcome(), (Outcome{kUs, Ending::GoalMet}));
    }

    void aHoldIsMissedAsSoonAsTooFewRoundsAreLeft()
    {
        const Setup setup =
            field({{.kind = GoalKind::Hold, .cells = cells("C2"), .count = 1, .rounds = 3, .lastRound = 4}});
        Game justInTime(setup);
        play(justInTime, "end, end, move B2 C2, end, end, end, end, end, end");
        QCOMPARE(justInTime.outcome(), (Outcome{kUs, Ending::GoalMet}));

        Game broken(setup);
        play(broken, "move B2 C2, end, end, move C2 D2, end");
        QVERIFY(!broken.outcome());
        play(broken, "end");
        QCOMPARE(broken.outcome(), (Outcome{kThem, Ending::GoalMissed}));
    }

    void aBaseThatIsOneGoalOfTwoFallsAndPlayGoesOn()
    {
        Setup setup = field({{GoalKind::DestroyBase}, {GoalKind::Reach, cells("A4")}});
        setup.map.layout.baseless.second = false;
        setup.map.layout.bases.second = at("C2");
        setup.rules.baseHp = 50;
        setup.scenario->sides.second.resources = 100;
        Game game(setup);
        play(game, "attack B2 C2, end");
        QVERIFY(!game.outcome());
        QCOMPARE(refusalOf(game, "build tank D3"), Refusal::NotOnOffer);
        play(game, "end");
        QCOMPARE(refusalOf(game, "attack B2 C2"), Refusal::NoTarget);
        play(game, "move A1 A4");
        QCOMPARE(game.outcome(), (Outcome{kUs, Ending::GoalMet}));
    }

    void aSideWithNoBaseHasNoneToBuildAtSeeFromOrShootAt()
    {
        Setup setup = field({});
        setup.scenario->sides.first.resources = 100;
        setup.scenario->sides.second.units = {{UnitType::Soldier, at("C2"), 10, true}};
        Game game(setup);
        QCOMPARE(refusalOf(game, "build soldier A2"), Refusal::NotOnOffer);
        QVERIFY(!game.observe(kThem).chart.explored.contains(at("H8")));
        play(game, "end");
        QCOMPARE(refusalOf(game, "move C2 C3"), Refusal::DugIn);
        play(game, "end, attack B2 C2");
        QCOMPARE(game.outcome(), (Outcome{kUs, Ending::Routed}));
    }

    void theWeatherFollowsItsScript()
    {
        Setup setup = field({});
        setup.scenario->weather = {Weather::Rain, Weather::Fog};
        Game game(setup);
        for (const Weather weather : {Weather::Rain, Weather::Fog, Weather::Rain}) {
            QCOMPARE(game.observe(kUs).weather, weather);
            QVERIFY(game.observe(kUs).forecast != weather);
            play(game, "end, end");
        }
    }

    void whereTheEnemyIsPostedIsNotInTheObservation()
    {
        Setup elsewhere = field({{.kind = GoalKind::Survive, .rounds = 3}});
        const Setup setup = elsewhere;
        elsewhere.scenario->sides.second = {
            .units = {{UnitType::Tank, at("G5")}, {UnitType::Tank, at("E8")}}, .resources = 500, .income = 9};
        QVERIFY(Game(setup).observe(kUs) == Game(elsewhere).observe(kUs));
    }
};

GRIDFIRE_SUITE(GoalsTest)

} // namespace gridfire::war

#include "goals_test.moc"
