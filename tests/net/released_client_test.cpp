#include "common/text.h"
#include "net/support/raw_guest.h"
#include "storage/disk/files.h"
#include "support/release_samples.h"
#include "support/suite.h"
#include "war/maps/library.h"
#include "war/network/war_network.h"

#include <QJsonDocument>

namespace gridfire::test {

/// What release 1.1.0 sent, saved and documented keeps working.
class ReleasedClientTest : public QObject {
    Q_OBJECT

    static constexpr const char* kHello =
        R"({"type":"hello","protocol":1,"revisions":{"battleship":1,"war":1},"name":"Old","got":0})"
        "\n";

    static QString sha256(const QString& text)
    {
        return QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256).toHex();
    }

    static QList<QJsonObject> linesOf(const RawGuest& guest)
    {
        QList<QJsonObject> lines;
        for (const QByteArray& line : guest.heard().split('\n'))
            lines << QJsonDocument::fromJson(line).object();
        return lines;
    }

    static QJsonObject await(const RawGuest& guest, const QString& type)
    {
        QJsonObject found;
        static_cast<void>(eventually([&] {
            for (const QJsonObject& line : linesOf(guest))
                found = line["type"] == type ? line : found;
            return !found.isEmpty();
        }));
        return found;
    }

    static net::Offer warOn(const war::Setup& setup)
    {
        net::Offer offer =
            control::warNetworkRules().offerOf({storage::newHeader(Seed{1}), storage::WarBody{setup}, {}});
        offer.game = QUuid::createUuid();
        return offer;
    }

    /// The offer's id, and the seat key.
    static std::pair<QString, QByteArray> takeSeat(const Side& host)
    {
        RawGuest visitor(host.invitation());
        visitor.write(kHello);
        const QString id = await(visitor, "offer")["id"].toString();
        visitor.write("{\"type\":\"accept\"}\n");
        return {id, QByteArray::fromHex(await(visitor, "welcome")["key"].toString().toLatin1())};
    }

private slots:
    void aMapIsNotOfferedToIt()
    {
        Side host;
        host.host(newOffer(control::WarOptions{.map = storage::builtInMap("steppe")}, false),
                  storage::Person{"Ann"});
        RawGuest visitor(host.invitation());
        visitor.write(kHello);
        QCOMPARE(await(visitor, "refuse")["cause"], "version");
        QVERIFY(!visitor.heard().contains("Steppe"));
    }

    void aClientWrittenFromTheReleasedPagePlaysAVerifiedGame()
    {
        Side host;
        host.host(tinyBattle(), storage::Person{"Ann"});
        const auto [id, key] = takeSeat(host);
        RawGuest guest(host.invitation().address, "seat " + id.toLatin1(), key);
        int number = 0;
        const auto send = [&](QJsonObject message) {
            message["n"] = ++number;
            message["unknown"] = "is ignored";
            guest.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
        };
        const QString salt(32, '7');
        guest.write(kHello);
        send({{"type", "commit"}, {"digest", QString(64, 'a')}});
        send({{"type", "ready"},
              {"digest", sha256("gridfire fleet " + id +
                                " second board 5 5 lengths 2 1 apart again-on-hit C3v2 A5h1 " + salt)}});
        QVERIFY(eventually([&] { return host.playing(); }));
        host.place(kHostShips);
        for (const QString answer : {"C3 hit", "C4 sunk C3v2 0", "A5 sunk A5h1 1"}) {
            QVERIFY(eventually([&] { return !host.battle().placing() && host.battle().awaited(); }));
            QVERIFY(!host.battle().fire({*parseCell(answer.left(2).toStdString())}));
            QVERIFY(
                eventually([&] { return await(guest, "fire")["targets"] == QJsonArray{answer.left(2)}; }));
            send({{"type", "answers"}, {"shots", QJsonArray{answer}}});
        }
        const QJsonObject reveal = await(guest, "reveal");
        QCOMPARE(sha256("gridfire fleet " + id +
                        " first board 5 5 lengths 2 1 apart again-on-hit A1h2 E5h1 " +
                        reveal["salt"].toString()),
                 await(guest, "ready")["digest"].toString());
        send({{"type", "reveal"}, {"ships", QJsonArray{"C3v2", "A5h1"}}, {"salt", salt}});
        guest.write(R"({"type":"ack","got":)" + QByteArray::number(reveal["n"].toInt()) + "}\n");
        QVERIFY(eventually([&] { return host.closed(); }));
        QCOMPARE(host.session().fairPlay().finding, storage::Finding::Verified);

        // It lists no features, so it is sent nothing new.
        QVERIFY(host.session().canRematch() && !host.session().propose(tinyBattle()));
        host.quit();
        QVERIFY(eventually([&] { return guest.state() == QAbstractSocket::UnconnectedState; }));
        const QStringList known{"", "hello", "ack", "ping", "commit", "ready", "fire", "reveal"};
        for (const QJsonObject& line : linesOf(guest))
            QVERIFY(known.contains(line["type"].toString()));
    }

    void anOlderSaveIsRefusedToOneThatCannotRecover()
    {
        Side host;
        host.host(tinyBattle(), storage::Person{"Ann"});
        const auto [id, key] = takeSeat(host);
        RawGuest guest(host.invitation().address, "seat " + id.toLatin1(), key);
        guest.write(QByteArray(kHello).replace("\"got\":0", "\"got\":9"));
        QCOMPARE(await(guest, "refuse")["cause"], "step");
    }

    void whatItDoesNotListIsRefusedBeforeTheOffer_data()
    {
        QTest::addColumn<war::Setup>("setup");
        QTest::addColumn<QByteArray>("feature");
        war::Setup setup{.map = war::generateMap(Seed{1}), .rules = war::kFrontlineRules};
        QTest::newRow("the new Frontline") << setup << QByteArray("frontline-2");
        setup = {.map = war::generateFrontlineMap(Seed{1})};
        QTest::newRow("new ground") << setup << QByteArray("water-and-roads");
    }

    void whatItDoesNotListIsRefusedBeforeTheOffer()
    {
        QFETCH(war::Setup, setup);
        QFETCH(QByteArray, feature);
        Side host;
        host.host(warOn(setup), storage::Person{"Ann"});
        const QByteArray listing =
            QByteArray(kHello).replace("\"name\"", R"("features":[")" + feature + R"("],"name")");
        for (const QByteArray& hello : {QByteArray(kHello), QByteArray(listing).replace(",\"war\":1", "")}) {
            RawGuest guest(host.invitation());
            guest.write(hello);
            QCOMPARE(await(guest, "refuse")["cause"], "version");
            QVERIFY(!guest.heard().contains("offer"));
        }
        RawGuest guest(host.invitation());
        guest.write(listing);
        QCOMPARE(await(guest, "offer")["game"], "war");
    }

    void itsOwnFrontlineIsAcceptedAndOfferedAsItWroteIt()
    {
        net::Offer released = smallWar();
        released.rules = jsonIn(secondReleaseSample("data/unfinished/war.gridfire")).object();
        QVERIFY(control::isPlayable(released));
        QVERIFY(control::warStartOf(released).setup.rules == war::kFirstFrontlineRules);

        Side host;
        host.host(warOn(control::warStartOf(released).setup), storage::Person{"Ann"});
        RawGuest guest(host.invitation());
        guest.write(kHello);
        QCOMPARE(await(guest, "offer")["rules"], released.rules["rules"]);
    }

    void keysAreReadAsTheyAreSpelt()
    {
        QVERIFY(net::decodeFrame(R"({"type":"ack","got":1,"Got":2})").ok());
        for (const char* line : {R"({"type":"ack","Got":1})", R"({"Type":"ping"})", R"({"type":"Ping"})",
                                 R"({"n":1,"type":"chat","t-e-x-t":"hi"})"})
            QVERIFY2(!net::decodeFrame(line), line);
        net::Offer offer = tinyBattle();
        offer.rules = {{"Rules", offer.rules.value("rules")}};
        QVERIFY(!control::isPlayable(offer));
        QVERIFY(control::faultIn(net::GameMessage{{{"type", "fire"}, {"Targets", QJsonArray{"A1"}}}},
                                 offer.kind, {.prove = true}));
        QVERIFY(control::faultIn(net::GameMessage{{{"type", "torpedo"}}}, offer.kind, {.prove = true}));
    }

    void aGameThatItSavedGoesOn_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"window-battleship", "window-war", "cli-battleship", "cli-war"})
            QTest::newRow(game) << game;
    }

    void aGameThatItSavedGoesOn()
    {
        QFETCH(const QString, game);
        Table table;
        quint16 port = 0;
        int moves = 0;
        for (Side* side : {&table.host, &table.guest}) {
            const QString end = side == &table.host ? "-host" : "-guest";
            storage::Record record =
                *storage::readRecord(secondReleaseSample("network/" + game + end + ".gridfire"));
            record.network->link->address = kLoopback.host;
            record.network->link->port = port;
            moves = record.moveCount();
            side->controller.start(record);
            port = side->session().address().port;
        }
        table.host.session().say("back");
        QVERIFY(eventually([&] { return !table.guest.session().chat().empty(); }));
        if (game.startsWith("cli"))
            QVERIFY(eventually([&] { return table.guest.record().moveCount() > moves + 3; }));
        table.guest.controller.view()->surrender();
        QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
        QVERIFY(table.host.record().moveCount() > moves);
    }
};

GRIDFIRE_SUITE(ReleasedClientTest)

} // namespace gridfire::test

#include "released_client_test.moc"
