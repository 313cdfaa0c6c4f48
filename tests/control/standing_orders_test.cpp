#include "support/suite.h"
#include "war/play/standing_orders.h"
#include "war/record/body.h"
#include "war/scenario/scenario.h"

using namespace gridfire;
using test::warCell;
using war::EndedOrders;
using war::OrderEnd;
using war::StandingOrders;

class StandingOrdersTest : public QObject {
    Q_OBJECT

    static constexpr war::UnitId kGun{1};
    static constexpr war::UnitId kEast{2};
    static constexpr war::UnitId kSouth{3};

    /// A gun on C3 with a soldier on D3 and another on C4, all yet to move.
    static war::Observation gunBehindFriends(std::string_view more = "")
    {
        const storage::Record record =
            test::warScenario("build artillery B2, build soldier B1, build soldier A2, move B2 C2, move B1 "
                              "D1, move A2 A4, end, end,"
                              "move C2 C3, move D1 D3, move A4 C4, end, end" +
                              std::string(more));
        const auto& body = record.body.as<storage::WarBody>();
        war::Game game(body.setup);
        for (const war::Move& move : body.moves)
            static_cast<void>(game.apply(move));
        return game.observe(Seat::First);
    }

private slots:
    void aUnitWaitsForMarchingFriendsRatherThanRetreat()
    {
        const war::Observation view = gunBehindFriends();
        const war::Unit& gun = view.units.front();
        const StandingOrders orders{
            {kGun, {warCell("H8")}}, {kEast, {warCell("H3")}}, {kSouth, {warCell("C8")}}};
        const war::Route route = war::standingRoute(orders, view, gun).value();
        QVERIFY(!route.march);
        QCOMPARE(route.path.size(), 10U);
    }

    void aUnitGoesRoundAFriendThatStandsStill()
    {
        const war::Observation view = gunBehindFriends();
        const auto march = war::nextStandingMarch({{kGun, {warCell("H3")}}}, view);
        QCOMPARE(march.value().to, warCell("C2"));
    }

    void aQueueKeepsItsOrdersUntilNothingMoves()
    {
        StandingOrders orders{{kGun, {warCell("H8")}}};
        QVERIFY(war::dropStalledOrders(orders, gunBehindFriends(", move D3 E3, move E3 D3")).empty());
        QVERIFY(war::dropStalledOrders(orders, gunBehindFriends()) ==
                EndedOrders({{warCell("C3"), OrderEnd::HeldUp}}));
        QVERIFY(orders.empty());
    }

    void aTakenDestinationEndsAnOrderUnlessItsHolderIsLeaving()
    {
        const war::Observation view = gunBehindFriends();
        StandingOrders orders{{kGun, {warCell("D3")}}, {kEast, {warCell("H3")}}, {kSouth, {warCell("C4")}}};
        QVERIFY(war::dropFinishedOrders(orders, view) == EndedOrders({{warCell("C4"), OrderEnd::Arrived}}));
        orders.erase(kEast);
        QVERIFY(war::dropFinishedOrders(orders, view) ==
                EndedOrders({{warCell("C3"), OrderEnd::DestinationTaken}}));
    }
};

GRIDFIRE_SUITE(StandingOrdersTest)
#include "standing_orders_test.moc"
