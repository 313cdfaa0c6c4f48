#include "control/war_match.h"
#include "support/suite.h"
#include "war/ai/self_play.h"
#include "war/scenario/scenario.h"

#include <QSignalSpy>

using namespace gridfire;
using control::WarMatch;
using test::warCell;
using test::warScenario;

class WarMatchTest : public QObject {
    Q_OBJECT

    static void letComputerPlay(WarMatch& match)
    {
        while (match.computerToMove()) {
            const control::Task task = match.computerMove();
            task.done(task.work({}));
        }
    }

    static void finishTurn(WarMatch& match)
    {
        match.marchOn();
        QVERIFY(!match.give(war::EndTurn{}));
        letComputerPlay(match);
    }

    static Cell firstUnit(const WarMatch& match) { return match.observation().units.front().cell; }

private slots:
    void aNewGameIsReadyToPlayAndARematchKeepsItsMap()
    {
        const storage::Record record = control::newRecord(
            control::WarOptions{war::Level::General, control::Starter::You, {.events = false}});
        const WarMatch match(record);
        QVERIFY(match.personToMove());
        QVERIFY(!match.underWay());
        QVERIFY(match.record() == record);
        QVERIFY(control::newRecord(control::rematchOptions(record)).body == record.body);
    }

    void aFarDestinationIsReachedOverSeveralTurns()
    {
        WarMatch match(warScenario("build tank B1"));
        QVERIFY(!match.send(warCell("B1"), warCell("I1")));
        QCOMPARE(firstUnit(match), warCell("E1"));
        QVERIFY(!match.canMarchOn());

        finishTurn(match);
        // The unit waits for the Move phase, or the player could never build.
        QCOMPARE(firstUnit(match), warCell("E1"));
        QCOMPARE(match.observation().phase, war::Phase::Build);
        finishTurn(match);
        QCOMPARE(firstUnit(match), warCell("H1"));
        QVERIFY(match.marchOn());
        QCOMPARE(firstUnit(match), warCell("I1"));
        QVERIFY(match.standingOrders().empty());
    }

    void aStandingOrderEndsOnSightingAnEnemy()
    {
        storage::Record record = warScenario("build tank B1, move B1 E1, end, build tank J9, move J9 J6, end,"
                                             "move E1 H1, end, move J6 I4, end");
        std::get<storage::WarBody>(record.body).standingOrders.first = {{war::UnitId{1}, warCell("H9")}};
        WarMatch match(record);
        QVERIFY(!match.marchOn());
        QCOMPARE(match.observation().enemies.size(), 1U);
        QVERIFY(match.standingOrders().empty());
    }

    void aStandingOrderEndsWhenAnEnemyComesNear()
    {
        storage::Record record = warScenario(std::string(test::kContact) + ", end");
        const war::UnitId tank{2};
        const war::UnitId soldier{3};
        std::get<storage::WarBody>(record.body).standingOrders.first = {{tank, warCell("A9")},
                                                                        {soldier, warCell("A10")}};
        WarMatch match(record);
        letComputerPlay(match);
        QVERIFY(!match.standingOrders().contains(tank));
        QVERIFY(match.standingOrders().contains(soldier));
    }

    void aStandingOrderEndsWhenTheUnitIsHeldUp()
    {
        WarMatch match(warScenario("build soldier A1, build soldier A2, build soldier B1"));
        QVERIFY(!match.send(warCell("A1"), warCell("E5")));
        QCOMPARE(match.standingOrders().size(), 1U);
        finishTurn(match);
        QVERIFY(match.standingOrders().empty());
    }

    void undoRestoresTheStandingOrdersToo()
    {
        WarMatch match(warScenario(test::kContact));
        const storage::Record before = match.record();
        const war::Observation view = match.observation();
        QVERIFY(!match.send(warCell("A2"), warCell("E2")));
        QCOMPARE(match.standingOrders().size(), 1U);
        QVERIFY(match.canUndo());
        match.undo();
        QVERIFY(match.record().body == before.body);
        QVERIFY(match.observation() == view);
        QVERIFY(match.reports() == WarMatch(before).reports());
        QVERIFY(!match.canUndo());
    }

    void theComputersTurnIsOneReportThatHidesWhatWasNotSeen()
    {
        WarMatch match(warScenario("end"));
        QCOMPARE(match.give(war::EndTurn{}), war::Refusal::NotYourTurn);
        QSignalSpy reports(&match, &WarMatch::reported);
        letComputerPlay(match);
        QVERIFY(match.record().moveCount() > 3);
        QCOMPARE(reports.size(), 1);
        const war::SeenEvents told{war::TurnBegan{Seat::First, 2},
                                   war::Paid{Seat::First, war::Payment::Income, war::kStandardRules.income}};
        QVERIFY(match.reports().back() == told);
        QVERIFY(match.armyValueByRound().empty());

        match.surrender();
        QVERIFY(match.over());
        QVERIFY(!match.observation().enemies.empty());
        QCOMPARE(match.armyValueByRound().size(), 2U);
    }

    void resumingAtAnyMomentGivesTheUnbrokenGame()
    {
        const storage::Record start = control::newRecord(
            control::WarOptions{war::Level::Officer, control::Starter::Computer, {}, Seed{5}});
        const auto step = [](WarMatch& match) {
            if (match.computerToMove()) {
                const control::Task task = match.computerMove();
                task.done(task.work({}));
            } else if (!match.give(war::Build{war::UnitType::Tank, warCell("B2")})) {
                match.send(warCell("B2"), warCell("J10"));
            } else if (match.marchOn()) {
                match.give(war::EndTurn{});
            }
        };
        WarMatch unbroken(start);
        storage::Record saved = start;
        while (unbroken.observation().round < 10) {
            WarMatch resumed(saved);
            step(resumed);
            step(unbroken);
            saved = resumed.record();
            QVERIFY(saved.body == unbroken.record().body);
            QVERIFY(resumed.reports() == unbroken.reports());
            QVERIFY(resumed.observation() == unbroken.observation());
        }
    }

    void undoingAMarchAfterAResumeEndsItsStandingOrder()
    {
        WarMatch before(warScenario(test::kContact));
        QVERIFY(!before.send(warCell("A2"), warCell("E2")));
        WarMatch resumed(before.record());
        QCOMPARE(resumed.standingOrders().size(), 1U);
        QVERIFY(resumed.canUndo());
        resumed.undo();
        QVERIFY(resumed.standingOrders().empty());
    }

    void twoComputersAreOnlyWatched()
    {
        storage::Record record =
            control::newRecord(control::WarOptions{.level = war::Level::Recruit, .seed = Seed{2}});
        record.seats.first = storage::Computer{war::Level::Officer};
        WarMatch match(record);
        QCOMPARE(match.give(war::EndTurn{}), war::Refusal::NotYourTurn);
        match.surrender();
        QVERIFY(match.record() == record);

        letComputerPlay(match);
        const war::SelfPlay arena = war::selfPlay(std::get<storage::WarBody>(record.body).setup,
                                                  {war::Player::Officer, war::Player::Recruit}, Seed{2});
        QVERIFY(std::get<storage::WarBody>(match.record().body).moves == arena.game.moves());
    }
};

GRIDFIRE_SUITE(WarMatchTest)
#include "war_match_test.moc"
