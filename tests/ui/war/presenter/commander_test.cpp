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
using ui::war_view::Selection;

class CommanderTest : public QObject {
    Q_OBJECT

    /// Two people on a map that both know, with those units in the field.
    static storage::Record fieldWith(const std::vector<war::StartingUnit>& own,
                                     const std::vector<war::StartingUnit>& enemy)
    {
        storage::Record record = twoPeopleScenario("");
        record.body.as<storage::WarBody>().setup.scenario = war::Scenario{
            .sides = {{.units = own, .resources = 100}, {.units = enemy, .resources = 100}}, .charted = true};
        return record;
    }

private slots:
    void oneClickMovesAndAttacksFromTheSideThatIsPointedAt_data()
    {
        QTest::addColumn<Cell>("side");
        QTest::addColumn<QString>("stand");
        QTest::newRow("the middle takes the nearest") << Cell{} << "D4";
        QTest::newRow("above") << Cell{0, -1} << "E3";
        QTest::newRow("below") << Cell{0, 1} << "E5";
        QTest::newRow("a side out of reach takes the nearest") << Cell{1, 0} << "D4";
    }

    void oneClickMovesAndAttacksFromTheSideThatIsPointedAt()
    {
        QFETCH(Cell, side);
        QFETCH(QString, stand);
        WarDesk desk(
            fieldWith({{war::UnitType::Tank, warCell("C4")}}, {{war::UnitType::Tank, warCell("E4")}}));
        desk.click("C4");
        desk->pointAt(warCell("E4"), side);
        QVERIFY(desk->inspection().startsWith("Attack from " + stand + ". Enemy tank: 40 damage"));
        desk.click("E4");
        QCOMPARE(desk.moves(), QString("move C4 %1, attack %1 E4").arg(stand).toStdString());
    }

    void theKeysChooseTheSideToo()
    {
        WarDesk desk(
            fieldWith({{war::UnitType::Tank, warCell("D4")}}, {{war::UnitType::Tank, warCell("E4")}}));
        desk.click("D4");
        desk->pointAt(warCell("E4"));
        QVERIFY(!desk->marks().route);
        desk->command(&Selection::offerNextStrike);
        desk.click("E4");
        QCOMPARE(desk.moves(), "move D4 E3, attack E3 E4");
    }

    void aUnitThatMovesUpHoldsItsFireIfThatWouldEndTheOthersMoves()
    {
        using enum war::UnitType;
        WarDesk desk(fieldWith({{Tank, warCell("C4")}, {Soldier, warCell("A3")}}, {{Tank, warCell("E4")}}));
        desk.click("C4");
        desk->pointAt(warCell("E4"));
        QVERIFY(desk->inspection().startsWith("It holds its fire"));
        desk.click("E4");
        QCOMPARE(desk.moves(), "move C4 D4");
    }

    void aDestinationShowsWhatTheUnitWouldSeeFromThere()
    {
        WarDesk desk(warScenario("build soldier B2"));
        const CellSet before = desk.view().observation().watched;
        desk.click("B2");
        desk->pointAt(warCell("C2"));
        const CellSet foreseen = desk->marks().sight;
        desk.click("C2");
        QCOMPARE(foreseen.size(), 3);
        QVERIFY(foreseen == desk.view().observation().watched - before);
    }

    void aClickOnTheUnitThatWasSelectedForThePlayerKeepsIt()
    {
        WarDesk desk(warScenario(kContact));
        for (const char* cell : {"E5", "F5", "D3", "F5"})
            desk.click(cell);
        QVERIFY2(desk.moves().find("attack E5 F5, attack D3 F5") != std::string::npos,
                 qPrintable(desk.status()));

        WarDesk next(warScenario("build tank B2"));
        next->selectNextUnit();
        next.click("B2");
        QCOMPARE(next->marks().selected.size(), 1);
        next.click("B2");
        QVERIFY(next->marks().selected.empty());
    }

    void anOrderForManyIsUndoneAsAWhole()
    {
        using enum war::UnitType;
        WarDesk desk(fieldWith({{Tank, warCell("C3")}, {Tank, warCell("C4")}, {Soldier, warCell("C5")}}, {}));
        desk->command(&Commander::build, Soldier);
        const std::string before = desk.moves();
        const std::size_t lines = desk->log().size();
        desk->command(&Selection::selectAll);
        desk.click("H4");
        QVERIFY(desk.match.record().moveCount() > 3 && desk.view().canUndo());
        desk->command(&Commander::undo);
        QCOMPARE(desk.moves(), before);
        QCOMPARE(desk->log().size(), lines);
        QVERIFY(desk->marks().standingOrders.empty());

        WarDesk volley(warScenario(kContact));
        const std::string quiet = volley.moves();
        volley->command(&Commander::fireAtWill);
        volley->command(&Commander::fireAtWill);
        QVERIFY(volley.moves() != quiet);
        volley->command(&Commander::undo);
        QCOMPARE(volley.moves(), quiet);
    }

    void aGroupThatHasRevealedSomethingDoesNotComeBackInPart()
    {
        WarDesk desk(warScenario("build tank B2, build soldier A1"));
        desk->command(&Selection::selectAll);
        desk.click("B8");
        const std::string moves = desk.moves();
        QVERIFY(desk.match.game().canUndo() && !desk.view().canUndo());
        desk->command(&Commander::undo);
        QCOMPARE(desk.moves(), moves);
    }

    void aHaltedUnitSaysWhatStoppedItAndIsTheNextUnit()
    {
        for (const auto& [terrain, words] : {std::pair(war::Terrain::Mountain, "a mountain is in the way"),
                                             std::pair(war::Terrain::Forest, "a forest ahead")}) {
            war::Map map;
            map.set(warCell("D2"), terrain);
            WarDesk desk(warScenario("build tank B2, build soldier A1", map));
            desk.click("B2");
            desk.click("E2");
            QVERIFY2(desk.status().contains(words), qPrintable(desk.status()));
            desk->command(&Selection::clear);
            for (const char* next : {"C2", "A1", "C2"}) {
                desk->selectNextUnit();
                QVERIFY(desk->marks().selected == CellSet{warCell(next)});
            }
        }
    }

    void withNoEnemyBaseTheKeysBuildTowardsTheEnemy()
    {
        storage::Record record = fieldWith({}, {{war::UnitType::Tank, warCell("E1")}});
        war::Layout& layout = record.body.as<storage::WarBody>().setup.map.layout;
        layout.bases.first = warCell("E5");
        layout.baseless.second = true;
        QCOMPARE(WarDesk(record)->marks().buildCell, warCell("E4"));
    }

    void aPickedTypeWaitsForAFreeCellAtTheBase()
    {
        WarDesk desk(warScenario(""));
        desk->command(&Selection::pick, war::UnitType::Tank);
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
        desk->command(&Selection::pick, war::UnitType::Soldier);
        desk->command(&Selection::clear);
        QCOMPARE(desk.status(), "Your turn: build.");
        desk.click("B1");
        desk->command(&Selection::pick, war::UnitType::Soldier);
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
