#include "net/support/crooked_host.h"
#include "record/codec.h"
#include "support/suite.h"
#include "war/rules/notation.h"

namespace gridfire::test {

class CheatingTest : public QObject {
    Q_OBJECT

    static net::Message orderMessage(std::string_view order)
    {
        return net::GameMessage{{{"type", "orders"}, {"moves", QJsonArray{storage::toQString(order)}}}};
    }

    using Finding = storage::Finding;

    /// What the honest guest has found, as its saved record tells it.
    static storage::FairPlay findingAt(Table& table)
    {
        if (!eventually([&] { return table.guest.closed(); }))
            return {};
        return storage::decode(encode(table.guest.record()))->network->fairPlay;
    }

    static void lieAbout(CrookedHost& crook, const battleship::Shot& lie)
    {
        crook.tamperWith<net::Answers>([lie](net::Answers& answers) {
            if (answers.shots[0].cell == lie.cell)
                answers.shots[0] = lie;
            return true;
        });
    }

private slots:
    void aFalseMissIsNamedWhenTheFleetIsShown()
    {
        Table table;
        lieAbout(CrookedHost::seatAt(table, tinyBattle()), {{4, 4}});
        QVERIFY(table.begins() && table.placeTinyFleets());
        QVERIFY(fire(table.host, {"E1"}) && fire(table.guest, {"E5"}));
        table.guest.battle().surrender();
        QCOMPARE(findingAt(table), (storage::FairPlay{Finding::FalseAnswer, 2, "E5 miss", "sunk E5h1"}));
        QVERIFY(!table.guest.battle().enemyFleet() && !table.guest.session().canRematch());
    }

    void anImpossibleAnswerIsRefusedAtOnce()
    {
        using battleship::Answer;
        const auto wreck = [](const char* ship, int slot) {
            return battleship::Wreck{*battleship::parseShip(ship), slot};
        };
        // A1 is hit and A2 is water, so B1 has to sink the longer ship.
        for (const battleship::Shot& lie :
             std::vector<battleship::Shot>{{{1, 0}},
                                           {{1, 0}, Answer::Hit},
                                           {{1, 0}, Answer::Sunk, wreck("B1h1", 1)},
                                           {{1, 0}, Answer::Sunk, wreck("A1h2", 1)},
                                           {{1, 0}, Answer::Sunk, wreck("A1h2", 19)},
                                           {{1, 0}, Answer::Sunk, wreck("T20h2", 0)}}) {
            Table table;
            lieAbout(CrookedHost::seatAt(table, tinyBattle()), lie);
            QVERIFY(table.begins() && table.placeTinyFleets());
            QVERIFY(fire(table.host, {"E1"}) && fire(table.guest, {"A1", "A2"}) && fire(table.host, {"E2"}) &&
                    fire(table.guest, {"B1"}));
            const storage::FairPlay found = findingAt(table);
            QVERIFY(found.finding == Finding::ImpossibleAnswer && found.move == 5 &&
                    found.said.startsWith("B1 "));
            QCOMPARE(table.guest.battle().observation().winner, net::kGuestSeat);
            QVERIFY(eventually([&] { return table.host.session().failure().has_value(); }));
            QCOMPARE(table.host.session().failure(),
                     (net::Failure{net::Cause::Accused, "impossible-answer"}));
        }
    }

    void aShipThatHasMovedBreaksTheSeal()
    {
        Table table;
        CrookedHost::seatAt(table, tinyBattle()).tamperWith<net::Reveal>([](net::Reveal& reveal) {
            reveal.ships[1].origin = {4, 3};
            return true;
        });
        QVERIFY(table.begins() && table.placeTinyFleets() && fire(table.host, {"C3", "C4", "A5"}));
        QCOMPARE(findingAt(table).finding, Finding::MovedShips);
    }

    void aSealOnAnIllegalFleetOrForAnotherSeatIsNoGood()
    {
        for (const auto& [ships, seat] :
             {std::pair{"A1h2 T20h1", net::kHostSeat}, {kHostShips, net::kGuestSeat}}) {
            Table table;
            const net::Offer offer = tinyBattle();
            const net::Reveal shown{*battleship::parseFleet(ships), storage::newSalt()};
            const QString digest =
                storage::commitTo(shown.ships, shown.salt, offer.game, seat, kTinyRules).digest;
            CrookedHost::seatAt(table, offer).tamper = [&](net::Message& message) {
                const auto move = net::readBattleMessage(message, true);
                if (move && std::holds_alternative<net::Ready>(*move))
                    message = toMessage(net::Ready{digest});
                if (move && std::holds_alternative<net::Reveal>(*move))
                    message = toMessage(shown);
                return true;
            };
            QVERIFY(table.begins() && table.placeTinyFleets() && fire(table.host, {"C3", "C4", "A5"}));
            QCOMPARE(findingAt(table).finding, Finding::MovedShips);
        }
    }

    void aWithheldFleetIsNamedInTime()
    {
        const net::Timing timing{.reveal = std::chrono::milliseconds(200)};
        Table table(timing);
        CrookedHost::seatAt(table, tinyBattle(), timing).tamperWith<net::Reveal>([](net::Reveal&) {
            return false;
        });
        QVERIFY(table.begins() && table.placeTinyFleets() && fire(table.host, {"C3", "C4", "A5"}));
        QCOMPARE(findingAt(table).finding, Finding::NotShown);
        QVERIFY(isOver(table.guest.record()) && !table.guest.battle().enemyFleet());
    }

    void shotsOutOfTurnOrAgainstTheRulesForfeit()
    {
        struct Case {
            QStringList before;
            net::Message message;
            storage::FairPlay found;
        };
        for (const Case& each : std::vector<Case>{
                 {{"E1"}, toMessage(net::Fire{{{2, 2}}}), {Finding::OutOfTurn, 2, "C3"}},
                 {{"C3"}, toMessage(net::Fire{{{2, 2}}}), {Finding::IllegalMove, 2, "C3"}},
                 {{}, toMessage(net::Fire{{{9, 9}}}), {Finding::IllegalMove, 1, "J10"}},
                 {{}, toMessage(net::Fire{{{0, 0}, {1, 1}}}), {Finding::IllegalMove, 1, "A1, B2"}},
                 {{}, toMessage(net::Answers{{{{0, 0}}}}), {Finding::OutOfTurn, 1, "A1"}},
                 {{}, toMessage(net::Ready{QString(64, '0')}), {Finding::MovedShips, 1}},
                 {{}, orderMessage("end"), {Finding::OutOfTurn, 1}}}) {
            Table table;
            CrookedHost& crook = CrookedHost::seatAt(table, tinyBattle());
            QVERIFY(table.begins() && table.placeTinyFleets() && fire(table.host, each.before));
            crook.blurt(each.message);
            QCOMPARE(findingAt(table), each.found);
            QCOMPARE(table.guest.battle().observation().winner, net::kGuestSeat);
        }
    }

    void ordersOutOfTurnOrAgainstTheRulesForfeit()
    {
        using control::Starter;
        for (const auto& [starter, order, finding] :
             {std::tuple{Starter::Computer, "end", Finding::OutOfTurn},
              {Starter::You, "build tank E5", Finding::IllegalMove},
              {Starter::You, "move N14 A1", Finding::IllegalMove},
              {Starter::You, "chance clear supplies", Finding::IllegalMove},
              {Starter::You, "surrender second", Finding::IllegalMove}}) {
            Table table;
            CrookedHost& crook = CrookedHost::seatAt(table, smallWar(starter));
            QVERIFY(table.begins() && eventually([&] { return table.guest.record().moveCount() == 1; }));
            crook.blurt(orderMessage(order));
            QCOMPARE(findingAt(table), (storage::FairPlay{finding, 2, order}));
            QCOMPARE(table.guest.war().observation().outcome->winner, net::kGuestSeat);
        }
    }

    void aNumberChosenAfterwardsIsCaught()
    {
        for (const control::Starter starter : {control::Starter::You, control::Starter::Toss}) {
            Table table;
            CrookedHost::seatAt(table, smallWar(starter)).tamperWith<net::Number>([](net::Number& number) {
                number.value[0] = static_cast<char>(~number.value[0]);
                return true;
            });
            QVERIFY(eventually([&] { return table.guest.session().closed(); }));
            QCOMPARE(table.guest.session().fairPlay().finding, Finding::FalseNumber);
            QCOMPARE(table.guest.playing(), starter != control::Starter::Toss);
        }
    }
};

GRIDFIRE_SUITE(CheatingTest)

} // namespace gridfire::test

#include "cheating_test.moc"
