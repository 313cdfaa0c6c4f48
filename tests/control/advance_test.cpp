#include "record/codec.h"
#include "support/suite.h"
#include "war/play/standing_orders.h"
#include "war/play/war_match.h"
#include "war/rules/notation.h"
#include "war/scenario/computer_turn.h"
#include "war/scenario/scenario.h"

namespace gridfire::test {

/// Orders for many units: groups, advances and the rally flag.
class AdvanceTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view kFourUnits =
        "build tank B2, build artillery B1, build soldier A2, build soldier A1";

    static void endTurn(control::WarMatch& match)
    {
        control::WarSeatView& view = match.viewOf(Seat::First);
        QVERIFY(view.orders().marchOn());
        view.orders().fightOn();
        view.give(war::EndTurn{});
        letComputerPlay(match);
    }

private slots:
    void aGroupStopsOnCellsOfItsOwnWithTheGunAtTheBack()
    {
        control::WarMatch match(warScenario(kFourUnits));
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().sendTogether(cellsOf(view.observation().units), {warCell("A7")});
        CellSet places;
        for (const auto& [unit, order] : view.orders().standing())
            places.insert(order.to);
        QVERIFY(places == (CellSet{warCell("A6"), warCell("A7"), warCell("B7"), warCell("A8")}));
        QCOMPARE(view.orders().standing().at(view.observation().units[1].id).to, warCell("A6"));
        for (const war::Unit& unit : view.observation().units)
            QVERIFY(unit.stepsTaken > 0);
    }

    void aGroupKeepsClearOfFriendsThatStandOrAreBound()
    {
        const control::WarMatch match(warScenario(kFourUnits));
        const war::Observation& view = match.viewOf(Seat::First).observation();
        const war::StandingOrders bound{{view.units[1].id, {warCell("C2")}}};
        const war::StandingOrders orders =
            war::formUp(view, bound, {warCell("A1"), warCell("A2")}, {warCell("B2")});
        QCOMPARE(orders.size(), 2U);
        for (const auto& [unit, order] : orders)
            QVERIFY(order.to != warCell("B2") && order.to != warCell("C2"));
    }

    void aPlaceThatTurnsOutToBeAMountainIsExchanged()
    {
        war::Map map;
        map.ground[war::Terrain::Mountain] = {warCell("A5"), warCell("J6")};
        control::WarMatch match(warScenario("build tank A2", map));
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().sendTogether({warCell("A2")}, {warCell("A5")});
        QCOMPARE(view.observation().units.front().cell, warCell("A4"));
        QVERIFY(view.orders().takeEnded() == (war::EndedOrders{{warCell("A4"), war::OrderEnd::Arrived}}));
    }

    void aGroupFilesThroughAPassToAnyGoal()
    {
        storage::Record record = twoPeopleScenario("");
        war::Setup& setup = record.body.as<storage::WarBody>().setup;
        for (const Cell cell : setup.map.layout.cells()) {
            if (cell.x >= 3 && cell.x <= 5 && cell.y != 4)
                setup.map.set(cell, war::Terrain::Mountain);
        }
        using enum war::UnitType;
        setup.scenario.emplace();
        setup.scenario->sides.second.income = 1;
        setup.scenario->sides.first.units = {{Soldier, warCell("C5")}, {Artillery, warCell("C4")},
                                             {Soldier, warCell("C6")}, {Tank, warCell("A5")},
                                             {Tank, warCell("B2")},    {Tank, warCell("B8")}};
        for (const bool charted : {true, false}) {
            for (const char* goal : {"E5", "F5", "G5", "H5", "G3", "H2", "J5"}) {
                setup.scenario->charted = charted;
                control::WarMatch match(record);
                control::WarSeatView& view = match.viewOf(Seat::First);
                view.orders().sendTogether(cellsOf(view.observation().units),
                                           {warCell(goal), war::OrderKind::Advance});
                while (!view.orders().standing().empty() && match.game().round() < 20) {
                    view.orders().marchOn();
                    view.give(war::EndTurn{});
                    match.viewOf(Seat::Second).give(war::EndTurn{});
                }
                const war::EndedOrders ended = view.orders().takeEnded();
                QVERIFY2(std::ranges::count(ended, war::OrderEnd::Arrived, &war::EndedOrder::why) == 6,
                         (goal + ('\n' + drawPosition(view.observation()))).c_str());
            }
        }
    }

    void anAdvanceFightsAndKeepsItsOrder()
    {
        control::WarMatch match(warScenario(kContact));
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().sendTogether({warCell("E5"), warCell("D3")}, {warCell("J10"), war::OrderKind::Advance});
        QVERIFY(view.observation().unitAt(warCell("E5")) != nullptr &&
                view.observation().unitAt(warCell("D3")) != nullptr);
        QVERIFY(view.orders().fightOn());
        QCOMPARE(view.observation().enemyAt(warCell("F5"))->hp, 200 - 75 - 40);
        endTurn(match);
        QCOMPARE(view.orders().standing().size(), 2U);
    }

    void aRallyFlagOnTheEnemyBaseWinsByItself_data()
    {
        QTest::addColumn<war::RuleSet>("rules");
        for (const war::RuleSet rules : war::kRuleSetNames.values())
            QTest::newRow(war::kRuleSetNames[rules].data()) << rules;
    }

    void aRallyFlagOnTheEnemyBaseWinsByItself()
    {
        QFETCH(war::RuleSet, rules);
        storage::Record record = warScenario("");
        record.body.as<storage::WarBody>().setup.rules = war::rulesOf(rules);
        record.body.as<storage::WarBody>().setup.rules.startingResources = 400;
        control::WarMatch match(record);
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().setRallyFlag(warCell("J10"));
        while (!match.over() && match.game().round() < 80) {
            const war::UnitType type = view.observation().tally.built[war::UnitType::Tank] >
                                               view.observation().tally.built[war::UnitType::Artillery]
                                           ? war::UnitType::Artillery
                                           : war::UnitType::Tank;
            if (war::whyNotBuild(view.observation(), type))
                endTurn(match);
            else
                view.give(war::Build{type, freeBuildCells(view.observation()).front()});
        }
        QVERIFY(match.over());
        QCOMPARE(match.game().outcome()->winner, Seat::First);
    }

    void aShooterStandsFastWhileTheOthersMarch()
    {
        control::WarMatch match(warScenario(""));
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().setRallyFlag(warCell("J10"));
        view.give(war::Build{war::UnitType::Tank, warCell("B2")});
        view.give(war::Build{war::UnitType::Tank, warCell("B1")});
        QVERIFY(view.orders().marchOn({warCell("B2")}));
        QVERIFY(view.observation().unitAt(warCell("B2")) != nullptr &&
                view.observation().unitAt(warCell("B1")) == nullptr);
        QCOMPARE(view.orders().standing().size(), 2U);
    }

    void undoingABuildTakesItsRallyOrderBack()
    {
        control::WarMatch match(warScenario("build tank B2"));
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().setRallyFlag(warCell("E5"));
        view.give(war::Build{war::UnitType::Soldier, warCell("A1")});
        QCOMPARE(view.orders().standing().size(), 1U);
        view.undo();
        QVERIFY(view.orders().standing().empty());
        QCOMPARE(view.orders().rallyFlag(), warCell("E5"));
    }

    void advancesAndTheFlagAreSaved()
    {
        control::WarMatch match(warScenario(""));
        control::WarSeatView& view = match.viewOf(Seat::First);
        view.orders().setRallyFlag(warCell("E5"));
        view.give(war::Build{war::UnitType::Tank, warCell("B2")});
        const control::WarMatch resumed(*storage::decode(storage::encode(match.record())));
        QCOMPARE(resumed.viewOf(Seat::First).orders().rallyFlag(), warCell("E5"));
        QVERIFY(resumed.viewOf(Seat::First).orders().standing().begin()->second ==
                (war::StandingOrder{warCell("E5"), war::OrderKind::Advance, true}));
    }
};

GRIDFIRE_SUITE(AdvanceTest)

} // namespace gridfire::test

#include "advance_test.moc"
