#include "support/suite.h"
#include "war/play/new_game.h"
#include "war_desk.h"

using namespace gridfire;
using test::kContact;
using test::twoPeopleScenario;
using test::warCell;
using test::WarDesk;
using test::warScenario;
using ui::war_view::Commander;

class CommanderTest : public QObject {
    Q_OBJECT

private slots:
    void aPickedTypeWaitsForAFreeCellAtTheBase()
    {
        WarDesk desk(warScenario(""));
        desk->command(&Commander::pick, war::UnitType::Tank);
        QCOMPARE(desk->marks().sites.size(), 4);
        desk.click("E5");
        QCOMPARE(desk.status(), "Units are built on or beside your base. Your turn: build.");
        desk.click("B1");
        desk.click("A2");
        QCOMPARE(desk.moves(), "build tank B1");
    }

    void aPickIsDroppedByEscapeOrBySelectingAUnit()
    {
        WarDesk desk(warScenario("build tank B2"));
        desk->command(&Commander::pick, war::UnitType::Soldier);
        desk->command(&Commander::deselect);
        QCOMPARE(desk.status(), "Your turn: build.");
        desk.click("B1");
        desk->command(&Commander::pick, war::UnitType::Soldier);
        desk.click("B2");
        desk.click("B1");
        QCOMPARE(desk.moves(), "build tank B2, move B2 B1");
    }

    void aSpentUnitDoesNotAwaitOrders()
    {
        WarDesk desk(warScenario(kContact));
        desk.click("E5");
        QVERIFY(desk.status().startsWith("Your tank at E5 awaits your order."));
        desk.click("F5");
        desk.click("F5");
        desk.click("E5");
        QCOMPARE(desk.status(), "Your tank at E5 can do no more this turn. Your turn: all done.");
    }

    void aStandingOrderKeepsItsFlagAndSaysWhyItEnds()
    {
        WarDesk desk(twoPeopleScenario("build tank B1, build soldier B2"));
        for (const char* cell : {"B2", "E2", "B1", "E2"})
            desk.click(cell);
        desk.endTurn();
        QVERIFY(!desk.match.viewOf(Seat::Second).give(war::EndTurn{}));
        desk.seat(Seat::First);
        QCOMPARE(desk->marks().standingOrders.size(), 2U);
        desk->command(&Commander::marchOn);
        QVERIFY2(desk.status().contains("Arrived: E2. March ended, the destination is taken: "),
                 qPrintable(desk.status()));
    }

    void aGunInAColumnDoesNotRetreatAndItsFlagStays()
    {
        WarDesk desk(control::newRecord(control::WarOptions{.seed = Seed{465908}}));
        for (const QString turn :
             {"2 3 1 1 B2 E5 A2 E6 B1 D4 A1 F5", "1 1 B2 F6", "2 E5 F6 B2 E5 B1 F4 A2 D5"}) {
            for (const QString& input : turn.split(' ')) {
                if (input.size() == 1)
                    desk->command(&Commander::build, static_cast<war::UnitType>(input.toInt() - 1));
                else
                    desk.click(input.toStdString());
            }
            desk.endTurn();
            desk.letComputerPlay();
        }
        const war::UnitId gun = desk->board().unitAt(warCell("C3"))->id;
        desk->command(&Commander::marchOn);
        const Cell reached = std::ranges::find(desk->board().units, gun, &war::Unit::id)->cell;
        QVERIFY(manhattanDistance(reached, warCell("F6")) <= manhattanDistance(warCell("C3"), warCell("F6")));
        QVERIFY(std::ranges::any_of(desk->marks().standingOrders, [&](const auto& order) {
            return order.way.from == reached && order.flag == warCell("F6");
        }));
    }

    void anOrderThatEndedBetweenTurnsIsToldOfAsTheNextBegins()
    {
        WarDesk desk(warScenario("build soldier A1, build soldier A2, build soldier B1"));
        desk.click("A1");
        desk.click("E5");
        QCOMPARE(desk->marks().standingOrders.at(0).flag, warCell("E5"));
        desk.endTurn();
        desk.letComputerPlay();
        QVERIFY(desk.status().contains("March ended, held up for a whole turn: A1."));
    }

    void aClickThatSlipsDoesNotDragTheUnitItSent()
    {
        WarDesk desk(warScenario("build tank B2"));
        desk.click("B2");
        desk.click("C2");
        desk->command(&Commander::beginDrag);
        desk->command(&Commander::drop, warCell("D2"));
        QCOMPARE(desk.moves(), "build tank B2, move B2 C2");
    }
};

GRIDFIRE_SUITE(CommanderTest)
#include "commander_test.moc"
