#include "control/session/offers.h"
#include "net/knavalbattle/stand_in/knavalbattle_stand_in.h"
#include "net/nearby/stand_in/avahi_stand_in.h"
#include "ui/player/two_windows.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSpinBox>

namespace gridfire::test {

class LobbyTest : public QObject {
    Q_OBJECT

    static QString termsOf(const GameWindow& game)
    {
        return game.window().centralWidget()->accessibleDescription();
    }

private slots:
    void fromTheStartPageToAGameByMouse()
    {
        TwoWindows two;
        two.host.activate();
        for (const QString choice : {"Classic", "A friend", "This network", "Invite…"})
            two.host.press(choice);
        QCOMPARE(QApplication::activeModalWidget()->focusWidget(), &fieldOf(two.host, "Your name:"));
        QApplication::activeModalWidget()->findChild<QComboBox*>("starter")->setCurrentText("Friend");
        two.host.button("Allow hints")->click();
        two.host.press("Invite");
        two.host.press("Copy the invitation");
        const QString invitation = QGuiApplication::clipboard()->text();
        QVERIFY(invitation.startsWith("Play Battleship with me! Install the free game Gridfire"));
        QVERIFY(invitation.endsWith('#' + fieldOf(two.host, "Code").text()));

        two.guest.activate();
        two.guest.key(Qt::Key_H, Qt::ControlModifier);
        two.guest.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(two.guest.status().contains("Ann invites you"));
        for (const char* term : {"Battleship · Classic rules", "You begin.", "Hints are allowed"})
            QVERIFY2(termsOf(two.guest).contains(term), term);
        two.accept();
        QCOMPARE(linkStateOf(two.host), "Bob is connected.");
        two.placeFleets();
        QVERIFY(two.guest.seatView().awaited());
        QVERIFY(two.guest.button("Hint"));
    }

    void aNearbyGameIsJoinedWithItsCode()
    {
        const AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        TwoWindows two;
        two.host.relaunch({"--host", "--game", "war"});
        two.guest.activate();
        two.guest.press("Join a friend");
        auto* list = two.guest.window().findChild<QListWidget*>();
        QTRY_VERIFY(list->count() == 1 && list->item(0)->text() == "Ann · State of War · 127.0.0.1");
        QCOMPARE(avahi.services().front().text, QByteArrayList({"name=Ann", "game=war"}));
        list->setFocus();
        two.guest.key(Qt::Key_Return);

        two.guest.type("00000 00000");
        two.guest.key(Qt::Key_Return);
        QTRY_VERIFY(two.guest.status().startsWith("The code is wrong"));
        two.guest.type(fieldOf(two.host, "Code").text().toLower());
        two.guest.key(Qt::Key_Return);
        QTRY_VERIFY(two.guest.button("Accept"));
        two.accept();
        QTRY_VERIFY(avahi.services().empty());
    }

    void theLoginNameNeverGoesOut()
    {
        const AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        const auto restore = qScopeGuard([before = qgetenv("USER")] { qputenv("USER", before); });
        qputenv("USER", "asmith");
        TwoWindows two("asmith", {}); // As release 1.1.0 could store it.
        two.invite({});
        QVERIFY(two.guest.status().contains("Friend invites you"));
        QTRY_COMPARE(avahi.services().size(), 1U);
        QVERIFY(avahi.services().front().name.startsWith("Player 1"));
        QCOMPARE(avahi.services().front().text.first(), "name=Player 1");
        two.accept();
        QCOMPARE(linkStateOf(two.host), "Friend is connected.");

        KNavalBattleStandIn kay;
        two.guest.relaunch({"kbattleship://127.0.0.1:" + QString::number(kay.host())});
        QTRY_VERIFY(two.guest.button("Accept"));
        two.guest.press("Accept");
        QTRY_VERIFY(!kay.heard<net::knavalbattle::Nickname>().empty());
        QCOMPARE(kay.heard<net::knavalbattle::Nickname>().front().name, "Player 2");
        two.guest.window().controller().session()->abandon();

        two.invite({"--game", "war"});
        two.guest.type("Zoë");
        two.accept();
        QVERIFY(linkStateOf(two.host).startsWith("Zoë is"));
        QCOMPARE(ui::friends::typedName(two.guest.preferences()), "Zoë");
    }

    void anOfferTakesNoPageFromAGuestWhoHasMovedOn()
    {
        TwoWindows two;
        two.host.relaunch({"--host"});
        ui::shell::openText(two.guest.window(), two.host.window().lobby().invitation());
        two.guest.window().navigator().showHistory();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QWidget* history = two.guest.window().centralWidget();
        QVERIFY(QSignalSpy(&two.guest.window().lobby(), &ui::friends::Lobby::attentionWanted).wait(60'000));
        QCOMPARE(two.guest.window().centralWidget(), history);
        two.guest.activate();
        two.guest.press("Back");
        QVERIFY(two.guest.status().contains("Ann invites you"));
    }

    void aFriendWhoHasLeftIsInvitedAgainToTheSameRules()
    {
        TwoWindows two;
        two.invite({"--rules", "frontline", "--size", "8", "--first", "you"});
        two.accept();
        const net::Offer played = control::offerOf(two.guest.record());
        QTRY_VERIFY(two.host.seatView().awaited());
        two.host.activate();
        two.host.type("1");
        two.host.seatView().surrender();
        QTRY_VERIFY(two.host.window().controller().session()->canRematch());
        two.host.window().launcher().goHome();
        QTRY_VERIFY(two.guest.button("Invite again"));
        two.guest.press("Invite again");
        ui::shell::openText(two.host.window(), two.guest.window().lobby().invitation());
        QTRY_VERIFY(two.host.status().contains("Bob invites you"));
        two.host.press("Accept");
        QTRY_COMPARE(linkStateOf(two.guest), "Ann is connected.");
        const QJsonObject again = control::offerOf(two.guest.record()).rules; // A toss chose its starter.
        QCOMPARE(again["rules"], played.rules["rules"]);
        QCOMPARE(again["setup"]["map"], played.rules["setup"]["map"]);
        QVERIFY(two.guest.record().header.id != played.game);
    }

    void textThatIsNoInvitationChangesNothing()
    {
        const GameWindow game({"--level", "cadet"});
        const QWidget* page = game.window().centralWidget();
        for (const auto& [text, answer] : {std::pair(QString("gridfire://127.0.0.1:7/#K7Q"), "not a whole"),
                                           std::pair(QString(2'000'000, ' '), "too long")}) {
            QGuiApplication::clipboard()->setText(text);
            game.key(Qt::Key_V, Qt::ControlModifier);
            QVERIFY2(game.message().contains(answer), answer);
            game.press("OK");
            QCOMPARE(game.window().centralWidget(), page);
        }
    }

    void theCodeAloneLeadsToAQuestionForTheAddress()
    {
        TwoWindows two;
        two.host.relaunch({"--host"});
        QVERIFY(two.host.status().contains("needs only this code"));
        QVERIFY(two.host.status().contains("No other computer can reach 127.0.0.1."));
        const auto invitation = net::parseInvitation(two.host.window().lobby().invitation());
        two.guest.activate();
        two.guest.press("Join a friend");
        two.guest.type(fieldOf(two.host, "Code").text());
        two.guest.key(Qt::Key_Return);
        QVERIFY(two.guest.status().startsWith("Now type the address"));
        two.guest.type(toText(invitation->address));
        two.guest.key(Qt::Key_Return);
        QTRY_VERIFY(two.guest.button("Accept"));

        two.guest.relaunch({toText(invitation->address) + ' ' + invitation->code});
        QTRY_VERIFY(two.guest.button("Accept"));
    }

    void aHostWhosePortIsTakenMovesAndIsFoundAgain()
    {
        const AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        TwoWindows two;
        two.invite({});
        two.accept();
        two.placeFleets();
        const quint16 port = two.guest.window().controller().session()->address().port;
        two.guest.quit();
        two.host.quit();
        QTRY_VERIFY(avahi.services().empty());
        QTcpServer squatter;
        QTRY_VERIFY(squatter.isListening() || squatter.listen(QHostAddress::LocalHost, port));

        two.host.relaunch();
        QTRY_COMPARE(avahi.services().size(), 1U);
        const AvahiStandIn::Service listing = avahi.services().front();
        QVERIFY(listing.port != port && !listing.name.contains("Ann"));
        QVERIFY(listing.text.size() == 1 && listing.text.first().startsWith("tag="));
        two.guest.relaunch();
        QTRY_COMPARE(linkStateOf(two.guest), "Ann is connected.");
        QTRY_VERIFY(avahi.services().empty());

        two.guest.quit();
        QTRY_COMPARE(avahi.services().size(), 1U);
        QVERIFY(avahi.services().front().text != listing.text);
        two.host.preferences().set(ui::friends::kListedSetting, false);
        QTRY_VERIFY(avahi.services().empty());
    }

    void aGuestWhoHasAbandonedFindsAHostThatHasMoved()
    {
        const AvahiStandIn avahi;
        if (!avahi.running())
            QSKIP("needs dbus-daemon");
        TwoWindows two;
        two.invite({});
        two.accept();
        two.placeFleets();
        const quint16 port = two.guest.window().controller().session()->address().port;
        two.host.quit();
        two.guest.window().controller().abandon(keyOf(two.guest.record()));
        QTcpServer squatter;
        QTRY_VERIFY(squatter.isListening() || squatter.listen(QHostAddress::LocalHost, port));
        two.guest.relaunch();
        two.host.relaunch();
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Your friend has abandoned"));
    }

    void aGuestWhoCannotSaveIsToldWhyNothingBegins()
    {
        TwoWindows two;
        two.invite({});
        const QString folder = two.guest.dataFolder();
        QVERIFY(QDir(folder).removeRecursively() && QFile(folder).open(QIODevice::WriteOnly));
        two.guest.press("Accept");
        QTRY_VERIFY(two.guest.status().contains("It begins once it can."));
        QCOMPARE(two.guest.message(), "");
    }

    void decliningLeavesTheInvitationGood()
    {
        TwoWindows two;
        two.invite({});
        two.guest.press("Decline");
        QTRY_VERIFY(two.host.status().contains("Bob has declined"));
        two.guest.press("Join a friend");
        QGuiApplication::clipboard()->setText(two.host.window().lobby().invitation());
        two.guest.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(two.guest.button("Accept"));
        two.accept();
    }

    void anInvitationThatIsOpenedAgainResumesItsGame()
    {
        TwoWindows two;
        two.invite({});
        const QString invitation = two.host.window().lobby().invitation();
        two.accept();
        two.placeFleets();
        two.guest.relaunch({invitation});
        QTRY_COMPARE(linkStateOf(two.guest), "Ann is connected.");
        QCOMPARE(two.guest.record().header.id, two.host.record().header.id);
    }

    void eachFailureSaysWhatToDo()
    {
        TwoWindows two;
        two.host.relaunch({"--host"});
        const QString invitation = two.host.window().lobby().invitation();
        const QString port = QString::number(net::parseInvitation(invitation)->address.port);
        two.guest.relaunch({"--host", "--port", port});
        QVERIFY(two.guest.status().startsWith("Another program is using port " + port + ". Close"));

        two.host.activate();
        two.host.key(Qt::Key_Escape);
        two.guest.relaunch({invitation});
        QTRY_VERIFY(two.guest.status().startsWith("Nobody answers at 127.0.0.1:" + port + ". Check"));
        fieldOf(two.guest, "Invitation or address").setText("127.0.0.1:" + port);
        two.guest.press("Join");
        QVERIFY(two.guest.status().startsWith("Type the code"));
        two.guest.relaunch({"--errors-in-window", invitation.chopped(2)});
        QVERIFY(two.guest.message().startsWith("That is not a whole invitation"));
    }

    void knavalbattleIsHostedAndJoined()
    {
        GameWindow game;
        KNavalBattleStandIn host;
        const quint16 port = host.host();
        game.relaunch({"kbattleship://127.0.0.1:" + QString::number(port)});
        QTRY_VERIFY(game.status().contains("Kay invites you"));
        QVERIFY(termsOf(game).contains("no proof of fair play"));
        QVERIFY(host.heard<net::knavalbattle::Nickname>().empty());
        game.press("Accept");
        QTRY_COMPARE(linkStateOf(game), "Kay is connected.");
        host.hangUp();
        QTRY_VERIFY(linkStateOf(game).startsWith("The connection is lost"));
        game.press("Start page");

        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const quint16 free = probe.serverPort();
        probe.close();
        for (const QString choice : {"A friend", "This network", "Invite…", "More"})
            game.press(choice);
        game.press("My friend has KNavalBattle…");
        QApplication::activeModalWidget()->findChild<QSpinBox*>()->setValue(free);
        game.press("Invite");
        QCOMPARE(fieldOf(game, "Invitation").text(), "kbattleship://127.0.0.1:" + QString::number(free));
        KNavalBattleStandIn guest;
        guest.join(free);
        QTRY_COMPARE(linkStateOf(game), "Kay is connected.");

        QVERIFY(!game.window().close());
        GameWindow::settle();
        QVERIFY(game.message().contains("cannot be resumed"));
        game.press("Leave it");
        QTRY_VERIFY(!game.window().isVisible());
    }

    void badArgumentsAreRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no host") << "--port 7"
                                 << "--port needs --host";
        QTest::newRow("port") << "--host --port 70000"
                              << R"(--port "70000": expected)";
        QTest::newRow("address") << "--host --address here"
                                 << R"(--address "here": expected)";
        QTest::newRow("level") << "--host --level cadet"
                               << "with --host";
        QTest::newRow("war") << "--host --knavalbattle --game war"
                             << "--knavalbattle is for Battleship only";
        QTest::newRow("salvo") << "--host --knavalbattle --turn salvo"
                               << "KNavalBattle plays only";
        QTest::newRow("both") << "--host kbattleship://127.0.0.1"
                              << "give either";
        QTest::newRow("no code") << "gridfire://127.0.0.1:7/"
                                 << "that is not a whole invitation";
    }

    void badArgumentsAreRefused()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const auto options = ui::shell::parseLaunchOptions(("gridfire " + arguments).split(' '));
        QVERIFY(!options);
        QVERIFY2(options.error().message.startsWith(cause), qPrintable(options.error().message));
    }

    void aDesktopMayNameAFileByItsUrl()
    {
        QCOMPARE(ui::shell::parseLaunchOptions({"gridfire", "file:///a%20b.gridfire"})->file,
                 "/a b.gridfire");
    }
};

GRIDFIRE_SUITE(LobbyTest)

} // namespace gridfire::test

#include "lobby_test.moc"
