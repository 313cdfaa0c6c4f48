#include "net/support/crooked_host.h"
#include "net/support/raw_guest.h"
#include "support/suite.h"

#include <QSslCipher>
#include <QSslConfiguration>

#include <list>

namespace gridfire::test {

class StrangersTest : public QObject {
    Q_OBJECT

    static std::optional<net::Cause> causeOfJoining(const net::Invitation& invitation,
                                                    const net::Timing& timing = kBrisk)
    {
        Side side(timing);
        side.join(invitation, storage::Person{"Mal"});
        if (!eventually([&] { return side.session().failure().has_value(); }))
            return std::nullopt;
        return side.session().failure()->cause;
    }

private slots:
    void aWrongCodeIsRefusedAndASpentOneToo()
    {
        Table table;
        table.host.host(tinyBattle(), storage::Person{});
        const net::Invitation invitation = table.host.invitation();
        QCOMPARE(causeOfJoining({invitation.address, net::newCode()}), net::Cause::WrongCode);
        table.guest.join(invitation, storage::Person{});
        QVERIFY(table.begins());
        QCOMPARE(causeOfJoining(invitation), net::Cause::WrongCode);
        for (const QByteArray& identity :
             {net::seatIdentity(table.host.record().header.id), QByteArray("other")}) {
            const RawGuest guesser(invitation.address, identity, net::newSecret());
            QVERIFY(guesser.isDropped() && guesser.heard().isEmpty());
        }
        QVERIFY(table.placeTinyFleets());
    }

    void ofTwoWithTheCodeOneIsSeated()
    {
        Table table;
        Side rival;
        table.host.host(tinyBattle(), storage::Person{});
        table.guest.join(table.host.invitation(), storage::Person{"Bob"});
        rival.join(table.host.invitation(), storage::Person{"Cy"});
        QVERIFY(eventually([&] { return table.guest.playing() || rival.playing(); }));
        const Side& late = rival.playing() ? table.guest : rival;
        QVERIFY(eventually([&] { return late.session().failure().has_value(); }));
        QCOMPARE(late.session().failure()->cause, net::Cause::WrongCode);
        QCOMPARE(table.host.session().friendName(), rival.playing() ? "Cy" : "Bob");
    }

    void aHostThatIsAbsentOrSilentIsReported()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const net::Invitation invitation{{kLoopback.host, silent.serverPort()}, net::newCode()};
        QCOMPARE(causeOfJoining(invitation, {.handshake = std::chrono::milliseconds(100)}),
                 net::Cause::NobodyThere);
        QCOMPARE(control::Session::host(tinyBattle(), storage::Person{}, invitation.address).error().cause,
                 net::Cause::PortTaken);
        silent.close();
        QCOMPARE(causeOfJoining(invitation), net::Cause::NobodyThere);
    }

    void onlyTheOneSuiteIsSpoken()
    {
        Side host;
        host.host(tinyBattle(), storage::Person{});
        const RawGuest guest(host.invitation());
        QVERIFY(eventually([&] { return guest.isEncrypted(); }));
        QCOMPARE(guest.sessionProtocol(), QSsl::TlsV1_2);
        QCOMPARE(guest.sessionCipher().name(), "ECDHE-PSK-CHACHA20-POLY1305");
        QSslSocket keyless;
        keyless.setPeerVerifyMode(QSslSocket::VerifyNone);
        keyless.setProtocol(QSsl::TlsV1_3);
        keyless.connectToHostEncrypted(kLoopback.host, host.invitation().address.port);
        QVERIFY(eventually([&] { return keyless.state() == QAbstractSocket::UnconnectedState; }));
        QCOMPARE(keyless.error(), QAbstractSocket::SslHandshakeFailedError);
    }

    void aCrowdOfSilentOrBabblingStrangersDoesNotKeepTheFriendOut()
    {
        Table table;
        const net::Offer offer = tinyBattle();
        CrookedHost::seatAt(table, offer);
        std::list<QTcpSocket> crowd;
        int most = 0;
        for (int count = 0; count < 4 * net::kMaxHandshakes; ++count) {
            QTcpSocket& stranger = crowd.emplace_back();
            stranger.connectToHost(kLoopback.host, table.host.invitation().address.port);
            if (count % 4 == 0)
                stranger.write(QByteArray(100'000, static_cast<char>(count)));
            QVERIFY(eventually([&] { return stranger.state() != QAbstractSocket::ConnectingState; }));
            // The listener is the application's child, and the parent of each socket until its handshake is
            // done.
            const auto waiting = std::ranges::count(QCoreApplication::instance()->findChildren<QSslSocket*>(),
                                                    QAbstractSocket::ConnectedState, &QSslSocket::state);
            most = std::max(most, static_cast<int>(waiting));
        }
        QVERIFY(table.begins() && table.placeTinyFleets());
        QCOMPARE(most, net::kMaxHandshakes);
    }

    void silenceIsDroppedBeforeTheHandshakeAndAfter()
    {
        Side host({.handshake = std::chrono::milliseconds(300)});
        host.host(tinyBattle(), storage::Person{});
        const RawGuest mute(host.invitation());
        QTcpSocket stranger;
        stranger.connectToHost(kLoopback.host, host.invitation().address.port);
        QVERIFY(mute.isDropped() &&
                eventually([&] { return stranger.state() == QAbstractSocket::UnconnectedState; }));

        Side pinging({.ping = std::chrono::milliseconds(30)});
        pinging.host(tinyBattle(), storage::Person{});
        RawGuest dead(pinging.invitation());
        dead.write(RawGuest::hello());
        QVERIFY(dead.isDropped() && dead.heard().contains("ping"));
    }

    void visitorsAreLimited()
    {
        Table table;
        table.host.host(tinyBattle(), storage::Person{});
        const QByteArray key = net::keyFromCode(table.host.invitation().code);
        std::list<RawGuest> visitors;
        for (int count = 0; count <= net::kMaxVisitors; ++count) {
            visitors.emplace_back(table.host.invitation().address, net::kCodeIdentity.toByteArray(), key)
                .write(RawGuest::hello());
            QVERIFY(eventually([&] { return visitors.back().heard().contains("offer"); }));
        }
        QVERIFY(visitors.front().isDropped());
        table.guest.join(table.host.invitation(), storage::Person{});
        QVERIFY(table.begins() && visitors.back().isDropped());
    }

    void eachLimitHasItsRefusal()
    {
        Table table;
        table.host.host(tinyBattle(), storage::Person{});
        const QByteArray hello = RawGuest::hello();
        const QByteArray ping = net::encodeFrame(net::Ping{}) + '\n';
        for (const auto& [input, refusal] : std::vector<std::pair<QByteArray, QString>>{
                 {QByteArray(4'000'000, '['), "longer than 16384 bytes"},
                 {hello + ping.repeated(100'000), "more than 1000 lines"},
                 {QByteArray(10'000, '[') + '\n', "not a JSON object"},
                 {ping, "hello must come first"},
                 {hello + hello, "hello must come first"},
                 {QByteArray(hello).replace("Mal", QByteArray(41, 'M')), "at most 40 characters"},
                 {hello + "{\"n\":1,\"type\":\"chat\",\"text\":\"" + QByteArray(501, 'x') + "\"}\n",
                  "at most 500 characters"},
                 {hello + "{\"n\":1,\"type\":\"rematch\"}" + '\n', "expected accept or decline"},
                 {"{\"type\":\"hello\",\"protocol\":2}" + QByteArray("\n"), "another version"},
                 {QByteArray(hello).replace("\"battleship\":", "\"battleship\":9"), "another version"}}) {
            RawGuest guest(table.host.invitation());
            guest.write(input);
            QVERIFY(guest.isDropped());
            QVERIFY2(describe(table.host.session().failure().value()).contains(refusal), qPrintable(refusal));
            QVERIFY2(input.size() > net::kMaxLineBytes || guest.heard().contains("refuse"),
                     qPrintable(refusal));
        }
        table.guest.join(table.host.invitation(), storage::Person{});
        QVERIFY(table.begins() && !table.host.session().failure());
    }

    void aSeatedGuestCannotSkipANumberOrSendControlCharacters()
    {
        Table table;
        QVERIFY(table.beginTinyBattle());
        const storage::SavedLink link = *table.guest.record().network->link;
        table.guest.quit();
        RawGuest guest({link.address, link.port}, net::seatIdentity(link.identity), link.key);
        const int next = table.host.record().network->link->messages.received.count + 1;
        guest.write(net::encodeFrame(net::Hello{control::introduce(storage::Person{"Mal"}),
                                                {link.messages.received.count, link.messages.received}}) +
                    '\n');
        for (const int number : {next, next, next + 2})
            guest.write(net::encodeFrame(net::Numbered{number, net::Chat{"a\x1b[2J\nb"}}) + '\n');
        QVERIFY(guest.isDropped() && guest.heard().contains("expected message"));
        QVERIFY(eventually([&] { return !table.host.session().chat().empty(); }));
        QCOMPARE(table.host.session().chat().size(), 1U);
        QCOMPARE(table.host.session().chat()[0].text, "a?[2J b");
        QCOMPARE(table.host.session().friendName(), "Bob");
    }
};

GRIDFIRE_SUITE(StrangersTest)

} // namespace gridfire::test

#include "strangers_test.moc"
