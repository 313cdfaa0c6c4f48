#include "support/suite.h"
#include "war/ai/self_play.h"
#include "war/play/new_game.h"
#include "war/scenario/computer_turn.h"
#include "war/scenario/scenario.h"

#include <QSignalSpy>

using namespace gridfire;
using test::letComputerPlay;
using test::warCell;
using test::warScenario;
using test::WarTable;

class WarMatchTest : public QObject {
    Q_OBJECT

    static void finishTurn(WarTable& table)
    {
        table.view.orders().marchOn();
        QVERIFY(!table.view.give(war::EndTurn{}));
        letComputerPlay(table.match);
    }

    static Cell firstUnit(const WarTable& table) { return table.view.observation().units.front().cell; }

private slots:
    void aNewGameIsReadyToPlayAndARematchKeepsItsMap()
    {
        const storage::Record record = control::newRecord(control::WarOptions{
            war::Level::General, control::Starter::You, {war::RuleSet::Frontline, 12, {.events = false}}});
        const WarTable table(record);
        QVERIFY(table.view.personToMove());
        QVERIFY(!table.view.underWay());
        QVERIFY(table.match.record() == record);
        const storage::Record rematch = control::newRecord(control::warRematch(record));
        QVERIFY(rematch.body.as<storage::WarBody>().setup == record.body.as<storage::WarBody>().setup);
        QVERIFY(rematch.seats == record.seats);
    }

    void aFarDestinationIsReachedOverSeveralTurns()
    {
        WarTable table(warScenario("build tank B1"));
        QVERIFY(!table.view.orders().send(warCell("B1"), warCell("I1")));
        QCOMPARE(firstUnit(table), warCell("E1"));
        QVERIFY(!table.view.orders().canMarchOn());

        finishTurn(table);
        // The unit waits for the Move phase, or the player could never build.
        QCOMPARE(firstUnit(table), warCell("E1"));
        QCOMPARE(table.view.observation().phase, war::Phase::Build);
        finishTurn(table);
        QCOMPARE(firstUnit(table), warCell("H1"));
        QVERIFY(table.view.orders().marchOn());
        QCOMPARE(firstUnit(table), warCell("I1"));
        QVERIFY(table.view.orders().standing().empty());
    }

    void aStandingOrderEndsOnSightingAnEnemy()
    {
        storage::Record record = warScenario("build tank B1, move B1 E1, end, build tank J9, move J9 J6, end,"
                                             "move E1 H1, end, move J6 I4, end");
        record.body.as<storage::WarBody>().standingOrders.first = {{war::UnitId{1}, {warCell("H9")}}};
        WarTable table(record);
        QVERIFY(!table.view.orders().marchOn());
        QCOMPARE(table.view.observation().enemies.size(), 1U);
        QVERIFY(table.view.orders().standing().empty());
    }

    void aStandingOrderEndsWhenAnEnemyComesNear()
    {
        storage::Record record = warScenario(std::string(test::kContact) + ", end");
        const war::UnitId tank{2};
        const war::UnitId soldier{3};
        record.body.as<storage::WarBody>().standingOrders.first = {{tank, {warCell("A9")}},
                                                                   {soldier, {warCell("A10")}}};
        WarTable table(record);
        letComputerPlay(table.match);
        QVERIFY(!table.view.orders().standing().contains(tank));
        QVERIFY(table.view.orders().standing().contains(soldier));
    }

    void aStandingOrderEndsWhenTheUnitIsHeldUp()
    {
        WarTable table(warScenario("build soldier A1, build soldier A2, build soldier B1"));
        QVERIFY(!table.view.orders().send(warCell("A1"), warCell("E5")));
        QCOMPARE(table.view.orders().standing().size(), 1U);
        finishTurn(table);
        QVERIFY(table.view.orders().standing().empty());
    }

    void undoRestoresTheStandingOrdersToo()
    {
        WarTable table(warScenario(test::kContact));
        const storage::Record before = table.match.record();
        const war::Observation view = table.view.observation();
        QVERIFY(!table.view.orders().send(warCell("A2"), warCell("E2")));
        QCOMPARE(table.view.orders().standing().size(), 1U);
        QVERIFY(table.view.canUndo());
        table.view.undo();
        QVERIFY(table.match.record().body == before.body);
        QVERIFY(table.view.observation() == view);
        QVERIFY(table.view.reports() == WarTable(before).view.reports());
        QVERIFY(!table.view.canUndo());
    }

    void theComputersTurnIsOneReportThatHidesWhatWasNotSeen()
    {
        WarTable table(warScenario("end"));
        QCOMPARE(table.view.give(war::EndTurn{}), war::Refusal::NotYourTurn);
        QSignalSpy reports(&table.view, &control::WarSeatView::reported);
        letComputerPlay(table.match);
        QVERIFY(table.match.record().moveCount() > 3);
        QCOMPARE(reports.size(), 1);
        const war::SeenEvents told{war::TurnBegan{Seat::First, 2},
                                   war::Paid{Seat::First, war::Payment::Income, war::kStandardRules.income}};
        QVERIFY(table.view.reports().back() == told);

        table.view.surrender();
        QVERIFY(table.view.over());
        QVERIFY(!table.view.observation().enemies.empty());
    }

    void resumingAtAnyMomentGivesTheUnbrokenGame()
    {
        const storage::Record start = control::newRecord(
            control::WarOptions{war::Level::Officer, control::Starter::Computer, {}, Seed{5}});
        const auto step = [](WarTable& table) {
            if (table.match.computerToMove()) {
                test::letComputerMove(table.match);
            } else if (!table.view.give(war::Build{war::UnitType::Tank, warCell("B2")})) {
                table.view.orders().send(warCell("B2"), warCell("J10"));
            } else if (table.view.orders().marchOn()) {
                table.view.give(war::EndTurn{});
            }
        };
        WarTable unbroken(start);
        storage::Record saved = start;
        while (unbroken.view.observation().round < 10) {
            WarTable resumed(saved);
            step(resumed);
            step(unbroken);
            saved = resumed.match.record();
            QVERIFY(saved.body == unbroken.match.record().body);
            QVERIFY(resumed.view.reports() == unbroken.view.reports());
            QVERIFY(resumed.view.observation() == unbroken.view.observation());
        }
    }

    void undoingAMarchAfterAResumeEndsItsStandingOrder()
    {
        WarTable before(warScenario(test::kContact));
        QVERIFY(!before.view.orders().send(warCell("A2"), warCell("E2")));
        WarTable resumed(before.match.record());
        QCOMPARE(resumed.view.orders().standing().size(), 1U);
        QVERIFY(resumed.view.canUndo());
        resumed.view.undo();
        QVERIFY(resumed.view.orders().standing().empty());
    }

    void twoComputersAreOnlyWatched()
    {
        storage::Record record =
            control::newRecord(control::WarOptions{.level = war::Level::Recruit, .seed = Seed{2}});
        record.seats.first = storage::Computer{war::Level::Officer};
        WarTable table(record);
        QCOMPARE(table.view.give(war::EndTurn{}), war::Refusal::NotYourTurn);
        table.view.surrender();
        QVERIFY(table.match.record() == record);

        letComputerPlay(table.match);
        const war::SelfPlay arena = war::selfPlay(record.body.as<storage::WarBody>().setup,
                                                  {war::Player::Officer, war::Player::Recruit}, Seed{2});
        QVERIFY(table.match.record().body.as<storage::WarBody>().moves == arena.game.moves());
    }
};

GRIDFIRE_SUITE(WarMatchTest)
#include "war_match_test.moc"
