#include "net/support/by_letter.h"
#include "net/support/stand_in_relay.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace gridfire::test {

using net::Cause;

class RelaysTest : public QObject {
    Q_OBJECT

    static constexpr net::Timing kEager{.askRelayAgain = std::chrono::milliseconds(20)};

    /// Two computers that have agreed to the relays, with an invitation between them.
    struct Relayed : Table {
        explicit Relayed(const QStringList& urls)
        {
            hostRelays.allowOnly(urls);
            guestRelays.allowOnly(urls);
            host.sit(control::Session::invite(tinyBattle(), storage::Person{"Annabel"}, urls, &hostRelays));
            acceptInvitation(guest, host, "Bartholomew", &guestRelays);
        }

        [[nodiscard]] bool playOut()
        {
            if (!begins() || !placeTinyFleets() || !fire(host, {"C3"}))
                return false;
            guest.battle().surrender();
            return closes() && agree(host.record(), guest.record());
        }

        net::Relays hostRelays{kEager};
        net::Relays guestRelays{kEager};
    };

private slots:
    void oneWorkingRelayIsEnoughAndLearnsNothing()
    {
        StandInRelay silent;
        StandInRelay liar;
        StandInRelay lazy;
        silent.silent = true;
        liar.stores = false;
        lazy.passesOn = false;
        Relayed table({silent.url(), liar.url(), lazy.url()});
        QVERIFY(table.playOut());
        for (const QJsonObject& event : std::as_const(lazy.events)) {
            const QByteArray json = QJsonDocument(event).toJson(QJsonDocument::Compact);
            QVERIFY(json.size() < 4096 && event["kind"] == 30078);
            for (const char* word : {"gridfire", "Annabel", "Bartholomew", "battleship"})
                QVERIFY(!json.contains(word));
        }
    }

    void aRelayThatRestartsEmptyIsGivenTheLetterAgain()
    {
        StandInRelay relay;
        Relayed table({relay.url()});
        table.hostRelays.allowOnly({});
        QVERIFY(eventually([&] { return table.guest.playing() && !lettersOf(table.guest).unsent(); }));
        relay.restart();
        table.hostRelays.allowOnly({relay.url()});
        QVERIFY(table.playOut());
    }

    void refusalsAreNamedAndTheGameGoesOnByPasting()
    {
        StandInRelay relay;
        relay.refusal = "invalid: created_at is too far from now";
        Relayed table({relay.url()});
        const auto trouble = [&] { return lettersOf(table.guest).relayTrouble().value_or(net::Failure()); };
        QVERIFY(eventually([&] { return trouble().cause == Cause::WrongClock; }));
        relay.refusal = "blocked: pay first";
        QVERIFY(eventually([&] { return trouble().detail.endsWith("pay first"); }));
        relay.refusal = "rate-limited: slow down";
        QVERIFY(eventually([&] { return !lettersOf(table.guest).relayTrouble(); }));
        QVERIFY(lettersOf(table.guest).unsent() && pass(table.guest, table.host));
        relay.refusal.clear();
        QVERIFY(table.playOut());
    }

    void gamesShareAConnectionAndNothingIsDialledUnasked()
    {
        StandInRelay agreed;
        StandInRelay other;
        Relayed table({agreed.url()});
        Table second;
        second.host.sit(control::Session::invite(tinyBattle(), storage::Person{}, {agreed.url(), other.url()},
                                                 &table.hostRelays));
        acceptInvitation(second.guest, second.host, "Cy", &table.guestRelays);
        QVERIFY(second.begins() && table.playOut());
        QCOMPARE(agreed.connections, 2);
        QCOMPARE(other.connections, 0);
    }

    void aSecondGuestIsToldAndCannotDisturb()
    {
        StandInRelay relay;
        Relayed table({relay.url()});
        QVERIFY(table.begins());
        Side late;
        acceptInvitation(late, table.host, "Eve", &table.guestRelays);
        QVERIFY(eventually([&] { return late.session().failure().has_value(); }));
        QCOMPARE(late.session().failure()->cause, Cause::SeatTaken);
        QVERIFY(table.playOut());
    }

    void anEventWithAFalseSignatureIsPassedOver()
    {
        const net::Event event = net::signEvent(QByteArray(32, 'k'), 1'700'000'000, "tag", "letter");
        QJsonArray frame = QJsonDocument::fromJson(net::publishFrame(event).toUtf8()).array();
        frame.insert(1, "subscription");
        const QString text = QString::fromUtf8(QJsonDocument(frame).toJson());
        QVERIFY(std::get<net::Event>(net::readRelayFrame(text)).isSigned());
        QVERIFY(
            !std::get<net::Event>(net::readRelayFrame(QString(text).replace("letter", "other"))).isSigned());
    }

    void addressesHaveOneSpelling()
    {
        QCOMPARE(net::parseRelay(" Relay.Example// "), "wss://relay.example");
        QCOMPARE(net::parseRelay("WS://127.0.0.1:7000/a"), "ws://127.0.0.1:7000/a");
        QCOMPARE(net::parseRelay("wss://ex\u0430mple.org"), "wss://xn--exmple-4nf.org");
        for (const char* bad : {"", "https://relay.example", "wss://good.example@bad.example", "two words"})
            QVERIFY2(!net::parseRelay(bad), bad);
        QVERIFY(net::mayPropose("ws://[::1]:7000") && !net::mayPropose("ws://relay.example"));
    }
};

GRIDFIRE_SUITE(RelaysTest)

} // namespace gridfire::test

#include "relays_test.moc"
