#include "net/nearby/nearby_games.h"
#include "net/nearby/stand_in/avahi_stand_in.h"
#include "record/occupant.h"
#include "support/suite.h"

namespace gridfire::net::nearby {

class NearbyTest : public QObject {
    Q_OBJECT

    const QStringList services_{"gridfire", "kbattleship"};

private slots:
    void withoutAvahiNothingIsListed()
    {
        const Advertisement unheard({.name = "Ann", .service = "gridfire", .port = 4000});
        const Browser browser(services_);
        QTRY_VERIFY(browser.unavailable());
        QVERIFY(browser.games().empty());
    }

    void aGameIsListedOnceWhileItIsOnOffer()
    {
        const test::AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const QString name(storage::kMaxNameLength, u'語');
        const Game game{name, "gridfire", "war", "127.0.0.1", 4000};
        std::optional<Advertisement> advertisement(std::in_place, game);
        QTRY_COMPARE(avahi.services().size(), 1U);
        QCOMPARE(avahi.services().front().text, QByteArrayList({"name=" + name.toUtf8(), "game=war"}));

        const Browser browser(services_);
        QTRY_VERIFY(browser.games() == std::vector{game});
        QVERIFY(!browser.unavailable());
        advertisement.reset();
        QTRY_VERIFY(browser.games().empty());
    }

    void knavalbattleIsListedByItsServiceName()
    {
        test::AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const Browser browser(services_);
        avahi.publish({"Kay\n\x1b[2J", "_kbattleship._tcp", 54321});
        avahi.publish({"Printer", "_ipp._tcp", 631});
        const Game game{"Kay ?[2J", "kbattleship", {}, "127.0.0.1", 54321};
        QTRY_VERIFY(browser.games() == std::vector{game});
    }

    void aListingFollowsAvahiThroughRestartsAndRenames()
    {
        test::AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const Game game{"Ann", "gridfire", "war", "127.0.0.1", 4000};
        const Advertisement advertisement(game);
        const Browser browser(services_);
        QTRY_VERIFY(browser.games() == std::vector{game});

        avahi.stop();
        QTRY_VERIFY(browser.unavailable() && browser.games().empty());
        avahi.start();
        QTRY_VERIFY(!browser.unavailable() && browser.games() == std::vector{game});

        for (const auto rename : {&test::AvahiStandIn::claimEveryName, &test::AvahiStandIn::renameHost}) {
            // The old listing goes one protocol at a time, so only a gap shows that the next is new.
            bool gone = false;
            const QObject listener;
            connect(&browser, &Browser::changed, &listener, [&] { gone = gone || browser.games().empty(); });
            (avahi.*rename)();
            QTRY_VERIFY(gone && browser.games() == std::vector{game});
            QCOMPARE(avahi.services().size(), 1U);
        }
    }

    void onlyTheGuestKnowsAResumeTag()
    {
        const QByteArray key(32, 'k');
        const QByteArray tag = newResumeTag(key, 4000);
        QVERIFY(isResumeTag(tag, key, 4000));
        QVERIFY(!isResumeTag(tag, key, 4001) && !isResumeTag(tag, QByteArray(32, 'x'), 4000));
        QVERIFY(!isResumeTag({}, key, 4000));
        QVERIFY(newResumeTag(key, 4000).right(16) != tag.right(16));
    }

    void aFloodOfGamesIsCutShort()
    {
        test::AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const Browser browser(services_);
        avahi.publish({"Ann", "_gridfire._tcp", 4000, {}, "ann"});
        for (std::size_t index = 0; index < 2 * Browser::kMostGames; ++index)
            avahi.publish({QString::number(index), "_gridfire._tcp", 4000});
        QTRY_COMPARE(browser.games().size(), Browser::kMostGames);
        avahi.withdrawAllOf("ann"); // Heard of only after all the rest.
        QTRY_COMPARE(browser.games().size(), Browser::kMostGames - 1);
    }
};

GRIDFIRE_SUITE(NearbyTest)

} // namespace gridfire::net::nearby

#include "nearby_test.moc"
