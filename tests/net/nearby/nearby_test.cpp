#include "net/nearby/advertisement.h"
#include "net/nearby/browser.h"
#include "net/nearby/stand_in/avahi_stand_in.h"
#include "support/suite.h"

namespace gridfire::net::nearby {

class NearbyTest : public QObject {
    Q_OBJECT

private slots:
    void withoutAvahiNothingIsListed()
    {
        const Advertisement unheard({.name = "Ann", .port = 4000});
        const Browser browser;
        QTRY_VERIFY(browser.unavailable());
        QVERIFY(browser.games().empty());
    }

    void aGameIsListedOnceWhileItIsOnOffer()
    {
        const test::AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const QString name(storage::kMaxNameLength, u'語');
        const Game game{name, Program::Gridfire, storage::GameKind::War, "127.0.0.1", 4000};
        std::optional<Advertisement> advertisement(std::in_place, game);
        QTRY_COMPARE(avahi.services().size(), 1U);
        QCOMPARE(avahi.services().front().text, QByteArrayList({"name=" + name.toUtf8(), "game=war"}));

        const Browser browser;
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
        const Browser browser;
        avahi.publish({"Kay\n\x1b[2J", "_kbattleship._tcp", 54321});
        avahi.publish({"Printer", "_ipp._tcp", 631});
        const Game game{"Kay ?[2J", Program::KNavalBattle, storage::GameKind::Battleship, "127.0.0.1", 54321};
        QTRY_VERIFY(browser.games() == std::vector{game});
    }

    void aFloodOfGamesIsCutShort()
    {
        test::AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const Browser browser;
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
