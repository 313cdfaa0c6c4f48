#include "battleship/play/battleship_seat_view.h"
#include "control/session/offers.h"
#include "net/letters/letter_peer.h"
#include "net/support/stand_in_relay.h"
#include "ui/friends/relay_choice.h"
#include "ui/player/two_windows.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QPlainTextEdit>

namespace gridfire::test {

class AnywhereTest : public QObject {
    Q_OBJECT

    static control::Session& sessionOf(const GameWindow& game)
    {
        return *game.window().controller().session();
    }

    /// Once all that has come is played and saved.
    static void rest(const GameWindow& game)
    {
        waitUntil("a saved letter", [&game] {
            const net::LetterPeer& letters = *sessionOf(game).letters();
            return letters.untaken() == 0 && letters.letter() == letters.savedLink()->letters->letter;
        });
    }

    static QString copyTurn(const GameWindow& game)
    {
        game.activate();
        rest(game);
        game.key(Qt::Key_C, Qt::ControlModifier);
        return QGuiApplication::clipboard()->text();
    }

    static void pasteIn(const GameWindow& game, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        game.activate();
        game.key(Qt::Key_V, Qt::ControlModifier);
        GameWindow::settle();
    }

    static void placeFleet(const GameWindow& game)
    {
        waitUntil("the game", [&game] {
            return game.window().controller().session() != nullptr && game.seatView().awaited();
        });
        game.activate();
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
    }

    /// Up to the battle, with the host to fire and its fleet not yet sent.
    static void begin(TwoWindows& two)
    {
        two.host.relaunch({"--host", "--letters", "--first", "you"});
        two.host.press("Copy the invitation");
        pasteIn(two.guest, QGuiApplication::clipboard()->text());
        waitUntil("the offer", [&two] { return two.guest.button("Accept") != nullptr; });
        two.guest.press("Accept");
        placeFleet(two.guest);
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Your answer is still to be sent."));
        two.host.relaunch({copyTurn(two.guest)});
        placeFleet(two.host);
    }

private slots:
    void aGameIsPlayedByPastingAndShowsWhatIsUnsent()
    {
        TwoWindows two;
        begin(two);
        QTRY_COMPARE(linkStateOf(two.host), "Finish your turn, then copy it for your friend.");
        two.host.clickCell("Enemy waters", {0, 0});
        rest(two.host);
        two.host.relaunch();
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Your turn is still to be sent."));
        const QString turn = copyTurn(two.host);
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Copied. Send it"));

        two.guest.activate();
        two.guest.key(Qt::Key_W, Qt::ControlModifier);
        pasteIn(two.guest, "> " + turn.left(50) + "\n> " + turn.mid(50));
        QTRY_COMPARE(two.guest.record().moveCount(), 1);
        for (const auto& [text, sentence] : {std::pair{turn, "You have already had that turn."},
                                             {turn.left(90), "That text is cut short."},
                                             {copyTurn(two.guest), "That text is your own."}}) {
            two.guest.key(Qt::Key_E, Qt::ControlModifier); // Also from within the chat.
            pasteIn(two.guest, text);
            QVERIFY2(two.guest.message().startsWith(sentence), sentence);
            two.guest.key(Qt::Key_Return);
        }
        const GameWindow stranger;
        pasteIn(stranger, turn);
        QVERIFY(stranger.message().contains("not on this computer"));
    }

    void aFinishedGameTakesARematchAfterARelaunch()
    {
        TwoWindows two;
        begin(two);
        two.host.seatView().surrender();
        pasteIn(two.guest, copyTurn(two.host));
        QTRY_VERIFY(sessionOf(two.guest).closed());
        QTRY_VERIFY(two.guest.button("Rematch"));
        two.guest.press("Rematch");
        const QString request = copyTurn(two.guest);
        two.guest.relaunch();
        pasteIn(two.host, request);
        QTRY_VERIFY(sessionOf(two.host).friendsRequest());
        two.host.relaunch({request});
        two.host.activate();
        two.host.key(Qt::Key_Return); // It has had that turn.
        QTRY_COMPARE(linkStateOf(two.host), "Bob wants a rematch.");
        QCOMPARE(two.host.record().network->fairPlay.finding, storage::Finding::Verified);
        two.host.window().linkPresenter().askRematch();
        pasteIn(two.guest, copyTurn(two.host));
        placeFleet(two.guest);
        pasteIn(two.host, copyTurn(two.guest));
        placeFleet(two.host);
        QCOMPARE(two.host.record().header.id, two.guest.record().header.id);
    }

    void otherRulesReachOneWhoAskedForARematchAndQuit()
    {
        TwoWindows two;
        begin(two);
        two.host.seatView().surrender();
        pasteIn(two.guest, copyTurn(two.host));
        QTRY_VERIFY(sessionOf(two.guest).canRematch());
        sessionOf(two.guest).askRematch();
        const QString request = copyTurn(two.guest);
        two.guest.relaunch();
        pasteIn(two.host, request);
        QTRY_VERIFY(sessionOf(two.host).canPropose());
        net::Offer other = control::offerOf(two.host.record());
        other.game = QUuid::createUuid();
        QVERIFY(sessionOf(two.host).propose(other));
        pasteIn(two.guest, copyTurn(two.host));
        QTRY_VERIFY(two.guest.button("Go on"));
        QVERIFY(linkStateOf(two.guest).contains("proposes other rules"));
        two.guest.press("Go on");
        two.guest.press("Accept");
        pasteIn(two.host, copyTurn(two.guest));
        QTRY_COMPARE(two.host.record().header.id, other.game);
    }

    void aLastLetterIsListedUntilItIsCopiedOrDismissed()
    {
        TwoWindows two;
        begin(two);
        two.host.seatView().surrender();
        pasteIn(two.guest, copyTurn(two.host));
        QTRY_VERIFY(sessionOf(two.guest).closed());
        two.guest.relaunch();
        QTRY_VERIFY(two.guest.button("Continue"));
        QVERIFY(two.guest.button("Continue")->accessibleDescription().contains("Still to be sent"));
        two.guest.activate();
        two.guest.button("Continue")->setFocus();
        two.guest.key(Qt::Key_Delete);
        QTRY_VERIFY(!two.guest.button("Continue"));
    }

    void abandoningLeavesTheNewsToCopy()
    {
        TwoWindows two;
        begin(two);
        two.host.window().launcher().askToAbandonOpenGame();
        two.host.press("Abandon");
        QTRY_VERIFY(linkStateOf(two.host).contains("still to be sent"));
        pasteIn(two.guest, copyTurn(two.host));
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Your friend has abandoned"));
    }

    void aGuestDialsARelayOnlyAfterAgreeing()
    {
        const StandInRelay relay;
        TwoWindows two;
        two.host.relaunch({"--host", "--relay", relay.url(), "--first", "you"});
        two.guest.relaunch({two.host.window().lobby().invitation()});
        QTRY_VERIFY(two.guest.button("Accept") && relay.connections == 1);
        two.host.quit();
        two.guest.activate();
        two.guest.press("Accept");
        QVERIFY(QApplication::activeModalWidget()->accessibleDescription().endsWith(relay.url()));
        two.guest.key(Qt::Key_Return);
        two.guest.press("Accept");
        QVERIFY(ui::friends::agreedRelays(two.guest.preferences()).isEmpty() && relay.connections == 1);
        two.guest.press("Use relays");
        placeFleet(two.guest);
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Nothing is left to send."));
        two.guest.quit();

        two.host.relaunch();
        placeFleet(two.host);
        two.host.clickCell("Enemy waters", {0, 0});
        QTRY_VERIFY(!sessionOf(two.host).letters()->unsent());
        two.host.quit();
        two.guest.relaunch();
        QTRY_COMPARE(two.guest.record().moveCount(), 1);
    }

    void aHostWhoRefusesRelaysInvitesWithNone()
    {
        const GameWindow host;
        host.activate();
        for (const QString choice : {"A friend", "Anywhere", "Invite…", "Invite", "Paste turns instead"})
            host.press(choice);
        QTRY_VERIFY(host.button("Copy the invitation"));
        QVERIFY(net::findLetterInvitation(host.window().lobby().invitation())->relays.isEmpty());
        QVERIFY(ui::friends::agreedRelays(host.preferences()).isEmpty());
    }

    void theSettingsRefuseWhatIsNoAddress()
    {
        const GameWindow game;
        ui::friends::editRelays(&game.window(), game.preferences());
        auto* dialog = game.window().findChild<QDialog*>("relays");
        dialog->findChild<QPlainTextEdit*>()->setPlainText("Relay.example\nhttp://other.example");
        dialog->accept();
        QVERIFY(dialog->isVisible() && ui::friends::agreedRelays(game.preferences()).isEmpty());
        dialog->findChild<QPlainTextEdit*>()->setPlainText(" Relay.example/\n\n");
        dialog->accept();
        QCOMPARE(ui::friends::agreedRelays(game.preferences()), QStringList("wss://relay.example"));
    }
};

GRIDFIRE_SUITE(AnywhereTest)

} // namespace gridfire::test

#include "anywhere_test.moc"
