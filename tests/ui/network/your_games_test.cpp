#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "net/support/table.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "ui/player/two_windows.h"
#include "ui/shell/history/history_words.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>

namespace gridfire::test {

class YourGamesTest : public QObject {
    Q_OBJECT

    static QWidget& listOf(const GameWindow& game)
    {
        return *game.window().centralWidget()->findChild<QWidget*>("yourGames");
    }

    /// From the top.
    static QList<QAbstractButton*> buttonsOf(const GameWindow& game)
    {
        auto rows = listOf(game).findChildren<QAbstractButton*>();
        rows.removeIf([](const QWidget* row) { return row->isHidden(); });
        return rows;
    }

    static QStringList rowsOf(const GameWindow& game)
    {
        QStringList rows;
        for (const QAbstractButton* row : buttonsOf(game))
            rows << row->accessibleDescription();
        return rows;
    }

    static void clickRow(const GameWindow& game, const QString& start)
    {
        const auto starts = [&start](const QAbstractButton* row) {
            return row->accessibleDescription().startsWith(start);
        };
        waitUntil("the row", [&] { return std::ranges::any_of(buttonsOf(game), starts); });
        const auto rows = buttonsOf(game);
        QTest::mouseClick(*std::ranges::find_if(rows, starts), Qt::LeftButton);
        GameWindow::settle();
    }

    static void goHome(const GameWindow& game)
    {
        game.window().launcher().goHome();
        GameWindow::settle();
    }

    static bool connected(const Side& side)
    {
        return side.session().linkState() == net::LinkState::Connected;
    }

    /// The window hosts a battle in which the friend fires first, and gives its port.
    static quint16 host(const GameWindow& game, Side& other, const QString& name, quint16 port = 0)
    {
        net::Offer offer = tinyBattle();
        offer.starter = net::kGuestSeat;
        game.window().launcher().invite(
            {.offer = offer, .listenOn = {kLoopback.host, port}, .listed = false});
        waitUntil("the invitation", [&] { return game.window().lobby().waiting(); });
        other.join(*net::parseInvitation(game.window().lobby().invitation()), storage::Person{name});
        waitUntil("the game",
                  [&] { return other.playing() && game.window().controller().session() != nullptr; });
        auto& view = game.seatView<control::BattleshipSeatView>();
        view.setDraft(battleship::toDraft(battleship::parseFleet(kHostShips).value()));
        view.confirmFleet();
        other.place(kGuestShips);
        waitUntil("the battle", [&] { return !view.placing() && other.battle().awaited(); });
        return other.session().address().port;
    }

    static storage::Record betweenTwo(const QString& first)
    {
        storage::Record record = newRecord(control::BattleshipOptions{.people = {{first, "Zoe"}}});
        record.header.lastMove = record.header.lastMove.addSecs(-7200 - first.mid(1).toInt());
        return record;
    }

private slots:
    void withNoGameTheListTakesNoRoom()
    {
        const GameWindow game;
        QVERIFY(listOf(game).isHidden());
        game.press("Play");
        goHome(game);
        QVERIFY(listOf(game).isVisible());
        QCOMPARE(rowsOf(game), QStringList("Sailor, Battleship, Your turn, now"));
    }

    void friendsOnOnePortAreAnsweredUnseenAlsoAfterARelaunch()
    {
        GameWindow game;
        Side bob;
        Side cy;
        const quint16 port = host(game, bob, "Bob");
        QCOMPARE(host(game, cy, "Cy", port), port);
        game.relaunch({"--level", "cadet"});
        const QWidget* focused = QApplication::focusWidget();
        QVERIFY(fire(bob, {"A1"}) && fire(cy, {"A1"}) && fire(bob, {"E1"}));
        QTRY_COMPARE(game.window().windowTitle(), "(2) Battleship");
        QVERIFY(QApplication::focusWidget() == focused && !game.record().network);

        goHome(game);
        QCOMPARE(rowsOf(game).size(), 3);
        QCOMPARE(rowsOf(game)[0], "Bob, Battleship, Your turn, now, Bob has moved., Bob is connected.");
        cy.quit();
        QTRY_COMPARE(rowsOf(game).last(), "Cy, Battleship, Waiting for Cy, now");
        clickRow(game, "Bob");
        QCOMPARE(game.window().windowTitle(), "Battleship");
        QCOMPARE(game.record().moveCount(), 2);
    }

    void aGameThatEndsUnseenKeepsItsRowUntilItIsLookedAt()
    {
        const GameWindow game;
        Side bob;
        host(game, bob, "Bob");
        goHome(game);
        bob.battle().surrender();
        clickRow(game, "Bob, Battleship, Game over");
        QVERIFY(game.match().over());
        goHome(game);
        QVERIFY(listOf(game).isHidden());
        QCOMPARE(storage::History(game.dataFolder()).games().size(), 1U);
    }

    void theMenuAbandonsAGameAndTheFriendIsTold()
    {
        const GameWindow game;
        Side bob;
        host(game, bob, "Bob");
        goHome(game);
        QAbstractButton* row = buttonsOf(game).at(0);
        QTest::mouseClick(row, Qt::LeftButton, {}, row->rect().topRight() + QPoint(-10, 10));
        row->findChild<QMenu*>()->close();
        row->findChild<QMenu*>()->actions().last()->trigger();
        game.press("Abandon");
        QTRY_VERIFY(bob.session().failure() == net::Failure{net::Cause::Abandoned});
        QTRY_VERIFY(listOf(game).isHidden());
    }

    void aMissionGoesByItsTitle()
    {
        const GameWindow game({"--mission", "1"});
        game.waitForComputer();
        game.type("2");
        const QString title = ui::history::HistoryWords::rules(storage::summarise(game.record()).value());
        goHome(game);
        QTRY_VERIFY(rowsOf(game).value(0).startsWith(title + ", State of War"));
    }

    void theKeyboardReachesEachOfAHundred()
    {
        GameWindow game;
        QVERIFY(QDir().mkpath(storage::unfinishedFolder(game.dataFolder())));
        const QString stem = storage::unfinishedFolder(game.dataFolder()) + "/battleship";
        for (int number = 1; number <= 100; ++number)
            QVERIFY(!storage::writeRecord(storage::numberedPath(stem, number),
                                          betweenTwo(QString("P%1").arg(number))));
        game.relaunch();
        goHome(game);
        QCOMPARE(rowsOf(game).size(), 100);
        QCOMPARE(rowsOf(game).first(), "P1 – Zoe, Battleship, P1 to move, 2 h");
        int stops = 0;
        for (const QWidget* start = QApplication::focusWidget();
             game.key(Qt::Key_Tab), QApplication::focusWidget() != start;)
            stops += listOf(game).isAncestorOf(QApplication::focusWidget()) ? 1 : 0;
        QCOMPARE(stops, 1);

        buttonsOf(game).front()->setFocus();
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Up, Qt::Key_Delete})
            game.key(key);
        QVERIFY(!buttonsOf(game).back()->visibleRegion().isEmpty());
        game.press("Abandon");
        QTRY_COMPARE(rowsOf(game).size(), 99);
        game.key(Qt::Key_Return);
        QCOMPARE(storage::nameOf(game.record().seats.first), "P100");
    }

    void aSecondWindowTakesAGameWithItsPortAndTheFirstTakesItBack()
    {
        const GameWindow first;
        Side bob;
        Side cy;
        const quint16 port = host(first, bob, "Bob");
        host(first, cy, "Cy", port);
        goHome(first);
        GameWindow second;
        second.keepGamesIn(first.dataFolder());
        second.relaunch();
        QTRY_COMPARE(rowsOf(second).filter("In another window").size(), 2);
        clickRow(second, "Bob");
        QTRY_COMPARE(second.window().controller().sessions().all().size(), 2U);
        QVERIFY(first.window().controller().sessions().all().empty());
        QVERIFY(fire(bob, {"A1"}) && fire(cy, {"A1"}) && second.record().moveCount() == 1);

        second.quit();
        QVERIFY(fire(bob, {"B1"}) && fire(cy, {"B1"}));
        QTRY_COMPARE(rowsOf(first).filter("is connected").size(), 2);
    }

    void aFinishedGameOnShowKeepsItsPortAndASecondWindowHostsOnAnother()
    {
        const GameWindow first;
        Side bob;
        Side cy;
        const quint16 port = host(first, bob, "Bob");
        host(first, cy, "Cy", port);
        cy.battle().surrender();
        const control::Session* finished = first.window().controller().session();
        QTRY_VERIFY(finished->canRematch());
        GameWindow second;
        second.keepGamesIn(first.dataFolder());
        second.relaunch({"--host"});
        QVERIFY(net::parseInvitation(second.window().lobby().invitation()).value().address.port != port);

        std::optional<bool> keptBoth;
        second.window().handOver().askForPort(
            port, [&] { keptBoth = first.window().controller().sessions().all().size() == 2; });
        QTRY_VERIFY(keptBoth.has_value());
        QVERIFY(*keptBoth && finished->canRematch());
    }

    void aRequestToAFriendWhoIsAwayCanBeWithdrawn()
    {
        const GameWindow game;
        Side bob;
        host(game, bob, "Bob");
        bob.battle().surrender();
        control::Session& session = *game.window().controller().session();
        QTRY_VERIFY(session.canRematch() && bob.closed());
        bob.session().abandon(); // It hangs up with no word, as a crash does.
        session.askRematch();
        QTRY_COMPARE(linkStateOf(game), "Bob is away, and has not answered your request.");
        game.press("Withdraw");
        QTRY_VERIFY(!session.rematchAsked() && !game.button("Withdraw"));
        QVERIFY(game.window().controller().autosave().games().empty());
    }

    void anInvitationOrAFileReachesTheWindowThatHoldsItsGame()
    {
        Side ann;
        ann.host(tinyBattle(), storage::Person{"Ann"});
        const QString invitation = ann.session().invitation();
        const GameWindow first({invitation});
        QTRY_VERIFY(first.button("Accept"));
        first.press("Accept");
        QTRY_VERIFY(first.window().controller().session() != nullptr);
        const QString copy = ann.folder.filePath("copy.gridfire");
        QVERIFY(!storage::writeRecord(copy, first.record()));

        GameWindow second({copy});
        QVERIFY(second.isOpen()); // It has another data folder.
        second.keepGamesIn(first.dataFolder());
        for (const QString& argument : {invitation, copy}) {
            goHome(first);
            second.relaunch({argument});
            QVERIFY(!second.isOpen() && first.window().controller().session() != nullptr && connected(ann));
        }
    }
};

GRIDFIRE_SUITE(YourGamesTest)

} // namespace gridfire::test

#include "your_games_test.moc"
