#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/network/battleship_network.h"
#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "control/game_controller.h"
#include "control/session/offers.h"
#include "net/knavalbattle/stand_in/knavalbattle_stand_in.h"
#include "record/codec.h"
#include "support/suite.h"
#include "war/network/war_network.h"
#include "war/play/new_game.h"

#include <QTemporaryDir>

namespace gridfire::net::knavalbattle {
namespace {

using control::Session;
using test::KNavalBattleStandIn;

Offer fourShipsApart()
{
    const control::BattleshipOptions options{.rules = rulesWith(FleetSize::Four, battleship::Contact::Apart)};
    return adapted(control::newOffer(options, false)).value();
}

/// Gridfire's side, as the window runs it.
struct Table : QObject {
    quint16 host()
    {
        const Offer offer = fourShipsApart();
        adopt(Session::host(*net::knavalbattle::host(offer, ann.name, {"127.0.0.1", 0}), offer, ann));
        return parseInvitation(waiting->invitation())->port;
    }

    void join(quint16 port)
    {
        adopt(Session::join(net::knavalbattle::join({"127.0.0.1", port}, ann.name), ann));
    }

    void adopt(Session::Handle session)
    {
        waiting = std::move(session);
        connect(waiting.get(), &Session::offered, this, [this] { waiting->accept(); });
        connect(waiting.get(), &Session::failed, this, [this](const Failure& why) { failure = why.cause; });
        connect(waiting.get(), &Session::ready, this, [this] {
            controller.start(std::move(waiting));
            view().setDraft(battleship::toDraft(fleet));
            view().confirmFleet();
        });
    }

    control::BattleshipSeatView& view() const
    {
        return static_cast<control::BattleshipSeatView&>(*controller.view());
    }
    bool toFire() const { return controller.match() != nullptr && !view().placing() && view().awaited(); }
    bool closed() const { return controller.session() != nullptr && controller.session()->closed(); }

    storage::Person ann{"Ann"};
    battleship::Fleet fleet = battleship::parseFleet("G10h4 A5v3 D7h2 A1h1").value();
    QTemporaryDir folder;
    control::GameController controller{folder.path()};
    Session::Handle waiting;
    std::optional<Cause> failure;
};

std::deque<Cell> decksOf(const battleship::Fleet& fleet)
{
    std::deque<Cell> decks;
    for (const battleship::Ship& ship : fleet) {
        for (const Cell cell : ship.cells())
            decks.push_front(cell);
    }
    return decks;
}

} // namespace

class PeerTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGame_data()
    {
        QTest::addColumn<bool>("hosts");
        QTest::addColumn<bool>("wins");
        QTest::newRow("hosting and winning") << true << true;
        QTest::newRow("hosting and losing") << true << false;
        QTest::newRow("visiting and winning") << false << true;
        QTest::newRow("visiting and losing") << false << false;
    }

    void aWholeGame()
    {
        QFETCH(bool, hosts);
        QFETCH(bool, wins);
        Table table;
        KNavalBattleStandIn kay;
        kay.targets = decksOf(table.fleet);
        kay.targets.insert(kay.targets.begin() + 1, Cell{1, 1}); // Known water, beside the wreck on A1.
        std::deque<Cell> targets = decksOf(kay.fleet);
        if (!wins)
            targets.insert(targets.begin(), {{7, 0}, {7, 1}, {7, 2}});
        hosts ? kay.join(table.host()) : table.join(kay.host());
        for (const Cell cell : targets) {
            QTRY_VERIFY(table.toFire() || table.closed());
            if (!table.closed())
                QVERIFY(!table.view().fire({cell}));
        }
        QTRY_VERIFY(table.closed());

        QCOMPARE(table.view().observation().winner == table.view().seat(), wins);
        QCOMPARE(table.view().observation().ownWaters.shots().at(1).cell, (Cell{1, 1}));
        QCOMPARE(table.controller.session()->fairPlay().finding, storage::Finding::Unproven);
        QVERIFY(!table.controller.session()->canRematch());
        const storage::Record& record = table.controller.match()->record();
        QVERIFY(storage::decode(storage::encode(record))->body == record.body);
        QVERIFY(kay.heard<Options>() == std::vector{kay.options});
        QVERIFY(kay.heard<Nickname>() == std::vector{Nickname{"Ann"}});
        if (wins) {
            QTRY_VERIFY(kay.heard<GameOver>() == std::vector{GameOver{{table.fleet.front()}}});
        } else {
            QTRY_COMPARE(kay.heard<Chat>().size(), 1U);
            QVERIFY(kay.heard<Chat>().front().text.endsWith("You win!"));
            QVERIFY(kay.heard<GameOver>().empty());
        }
    }

    void chatGoesBothWaysAndASurrenderIsToldByIt()
    {
        Table table;
        KNavalBattleStandIn kay;
        kay.join(table.host());
        QTRY_VERIFY(table.toFire());
        Session& session = *table.controller.session();
        kay.send(Chat{"Someone else", "Привет"});
        QTRY_COMPARE(session.chat().size(), 1U);
        QCOMPARE(session.chat().front().text, "Привет");
        QCOMPARE(session.friendName(), "Kay");

        session.say("<3");
        table.view().surrender();
        const std::vector<Chat> expected{{"Ann", "<3"},
                                         {"Gridfire", "[Gridfire] Ann has surrendered. You win!"}};
        QTRY_VERIFY(kay.heard<Chat>() == expected);
        QTRY_VERIFY(table.closed());
    }

    void aSilentOrBabblingConnectionKeepsNobodyOut()
    {
        Table table;
        const quint16 port = table.host();
        QTcpSocket babbler;
        babbler.connectToHost(QHostAddress::LocalHost, port);
        babbler.write("<b></kmessage>");
        QTRY_COMPARE(babbler.state(), QTcpSocket::UnconnectedState);
        QTcpSocket silent;
        silent.connectToHost(QHostAddress::LocalHost, port);
        QTRY_VERIFY(silent.bytesAvailable() > 0);
        KNavalBattleStandIn kay;
        kay.join(port);
        QTRY_VERIFY(table.toFire());
        QVERIFY(!table.failure);
    }

    void eachFailureIsNamed_data()
    {
        QTest::addColumn<int>("cause");
        for (const Cause cause :
             {Cause::OtherVersion, Cause::UnplayableRules, Cause::BadMessage, Cause::LinkLost})
            QTest::addRow("%d", static_cast<int>(cause)) << static_cast<int>(cause);
    }

    void eachFailureIsNamed()
    {
        QFETCH(int, cause);
        const auto expected = static_cast<Cause>(cause);
        Table table;
        KNavalBattleStandIn kay;
        if (expected == Cause::OtherVersion)
            kay.header.protocolVersion = "2.0";
        if (expected == Cause::UnplayableRules)
            kay.options.fleet = battleship::classicRules().fleet;
        table.join(kay.host());
        if (expected == Cause::BadMessage || expected == Cause::LinkLost) {
            QTRY_VERIFY(!kay.heard<FleetPlaced>().empty());
            expected == Cause::LinkLost ? kay.hangUp() : kay.sendBytes(QByteArray(2 * kMaxMessageBytes, 'x'));
            QTRY_VERIFY(table.closed());
        }
        QTRY_VERIFY(table.failure == expected);
        QTRY_VERIFY(kay.hungUpOn());
    }

    void aTakenPortAndAnEmptyOneAreNamed()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        const quint16 port = squatter.serverPort();
        QCOMPARE(net::knavalbattle::host(fourShipsApart(), "Ann", {"127.0.0.1", port}).error().cause,
                 Cause::PortTaken);
        squatter.close();
        Table table;
        table.join(port);
        QTRY_VERIFY(table.failure == Cause::NobodyThere);
    }

    void onlyWhatItCanPlayIsOffered()
    {
        const auto offerOf = [](const battleship::Rules& rules) {
            return adapted(control::newOffer(control::BattleshipOptions{.rules = rules}, false));
        };
        QVERIFY(control::battleshipRulesOf(*offerOf(battleship::russianRules())) ==
                rulesWith(FleetSize::Ten, battleship::Contact::Apart));
        QVERIFY(!offerOf(battleship::classicRules()));
        QVERIFY(!offerOf({{9, 10}, {4, 3, 2, 1}}));
        QVERIFY(!adapted(control::newOffer(control::WarOptions{}, false)));
        QVERIFY(parseInvitation("kbattleship://host") == (Address{"host", kUsualPort}));
        QVERIFY(parseInvitation(invitationTo({"::1", 7})) == (Address{"::1", 7}));
        QVERIFY(!parseInvitation("kbattleship://host:99999"));
    }
};

GRIDFIRE_SUITE(PeerTest)

} // namespace gridfire::net::knavalbattle

#include "peer_test.moc"
