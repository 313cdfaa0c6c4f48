#include "battleship/network/battleship_network.h"
#include "battleship/play/battleship_seat_view.h"
#include "control/session/offers.h"
#include "net/support/crooked_host.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "support/battleship_record.h"
#include "support/blocked_folder.h"
#include "ui/battleship/replay/review_panel.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/player/keyboard_player.h"
#include "ui/player/two_windows.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/result/result_card.h"
#include "war/network/war_network.h"
#include "war/record/body.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTreeWidget>

#include <span>

namespace gridfire::test {

class FriendGameTest : public QObject {
    Q_OBJECT

    using View = control::BattleshipSeatView;

    static control::Session& sessionOf(const GameWindow& game)
    {
        return *game.window().controller().session();
    }

    static QString resultOf(const GameWindow& game)
    {
        const auto* card = game.window().findChild<ui::result::ResultCard*>();
        return card != nullptr && card->isVisible() ? card->accessibleDescription() : QString();
    }

    /// All that a screen reader can find in it.
    static QString everythingIn(QAccessibleInterface* node)
    {
        QString text = node->text(QAccessible::Name) + '\n' + node->text(QAccessible::Description) + '\n';
        for (int index = 0; index < node->childCount(); ++index) {
            if (QAccessibleInterface* child = node->child(index))
                text += everythingIn(child);
        }
        return text;
    }

    static bool speaksOfTheComputer(const GameWindow& game)
    {
        return everythingIn(QAccessible::queryAccessibleInterface(game.window().centralWidget()))
            .contains("the computer", Qt::CaseInsensitive);
    }

    static void fireVolley(const GameWindow& game)
    {
        const View& view = game.seatView<View>();
        const std::vector<Cell> open = view.observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
        for (const Cell cell : std::span(open).first(view.volleySize()))
            game.clickCell("Enemy waters", cell);
        game.press("Fire");
    }

    /// A backup, or what a killed window leaves behind.
    static void copyFolder(const QString& from, const QString& to)
    {
        QDir(to).removeRecursively();
        for (QDirIterator files(from, {"*.gridfire"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString copy = to + files.next().mid(from.size());
            QVERIFY(QDir().mkpath(QFileInfo(copy).path()) && QFile::copy(files.filePath(), copy));
        }
    }

    static void relaunchFrom(GameWindow& game, const QTemporaryDir& backup)
    {
        game.window().controller().session()->saveWith([](const storage::Record&) {}); // No last words.
        game.quit();
        copyFolder(backup.path(), game.dataFolder());
        game.relaunch();
    }

    /// Once it is that window's turn: a shot, or the end of the turn.
    static void makeMove(const GameWindow& game)
    {
        waitUntil("the turn", [&] { return game.seatView().awaited(); });
        game.activate();
        if (const auto* view = qobject_cast<const View*>(&game.seatView())) {
            const auto open = view->observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
            return game.clickCell("Enemy waters", open.at(0));
        }
        // The first press may only skip what is being shown, or bring a reminder.
        const int moves = game.record().moveCount();
        waitUntil("the end of the turn", [&] {
            if (game.record().moveCount() == moves)
                game.key(Qt::Key_Return, Qt::ControlModifier);
            return game.record().moveCount() > moves;
        });
    }

    /// In a war only the host gives orders, so that it ends soon.
    static void playToTheEnd(const TwoWindows& two, bool salvo)
    {
        KeyboardPlayer ann(two.host.window(), Seed{1});
        KeyboardPlayer bob(two.guest.window(), Seed{2});
        const bool war = two.host.record().kind() == storage::kWar;
        for (int step = 0; step < 20'000 && !two.host.match().over() && !two.guest.match().over(); ++step) {
            waitUntil("a turn", [&] {
                return two.host.seatView().awaited() || two.guest.seatView().awaited() ||
                       two.host.match().over();
            });
            const bool hosts = two.host.seatView().awaited();
            const GameWindow& mover = hosts ? two.host : two.guest;
            mover.activate();
            if (step < 4)
                QVERIFY(!speaksOfTheComputer(two.host) && !speaksOfTheComputer(two.guest));
            if (salvo && mover.seatView().awaited()) {
                fireVolley(mover);
            } else if (war && !hosts) {
                mover.key(Qt::Key_Escape);
                mover.key(Qt::Key_Return, Qt::ControlModifier);
            } else {
                (hosts ? ann : bob).play();
            }
        }
        waitUntil("the verdicts",
                  [&] { return sessionOf(two.host).closed() && sessionOf(two.guest).closed(); });
    }

    static storage::Record filedGameOf(const GameWindow& game)
    {
        game.window().controller().autosave().flush();
        return *storage::readRecord(storage::History(game.dataFolder()).games({}).at(0).path);
    }

    static void say(const GameWindow& game, const QString& text)
    {
        game.activate();
        game.key(Qt::Key_E, Qt::ControlModifier);
        game.type(text);
        game.key(Qt::Key_Return);
    }

    const QStringList battle_{"--rules", "classic", "--turn", "alternate", "--first", "you"};

private slots:
    void initTestCase() { QApplication::setDoubleClickInterval(0); }

    void twoWindowsPlayToTheEndAndTheirRecordsAgree_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("Battleship") << "--rules russian --first toss";
        QTest::newRow("salvo") << "--rules classic --turn salvo";
        QTest::newRow("State of War") << "--game war --size 8 --first toss";
        QTest::newRow("Frontline") << "--rules frontline --size 8";
    }

    void twoWindowsPlayToTheEndAndTheirRecordsAgree()
    {
        QFETCH(QString, game);
        TwoWindows two;
        two.invite(game.split(' '));
        two.accept();
        const bool war = two.host.record().kind() == storage::kWar;
        if (!war)
            two.placeFleets();
        playToTheEnd(two, game.contains("salvo"));

        const storage::Record anns = filedGameOf(two.host);
        const storage::Record bobs = filedGameOf(two.guest);
        QVERIFY(storage::isOver(anns) && anns.moveCount() > 15);
        QCOMPARE(anns.header.id, bobs.header.id);
        if (war) {
            QVERIFY(anns.body.as<storage::WarBody>().setup == bobs.body.as<storage::WarBody>().setup);
            QVERIFY(anns.body.as<storage::WarBody>().moves == bobs.body.as<storage::WarBody>().moves);
        } else {
            const auto one = storage::replay(anns.body.as<storage::BattleshipBody>());
            const auto other = storage::replay(bobs.body.as<storage::BattleshipBody>());
            QVERIFY(one && other && one->setup() == other->setup() && one->events() == other->events());
        }
        QTRY_VERIFY(resultOf(two.host).contains("Verified: Bob"));
        QTRY_VERIFY(resultOf(two.guest).contains("Verified: Ann"));
        QVERIFY(resultOf(two.host).contains("You won") != resultOf(two.guest).contains("You won"));
        QVERIFY(!speaksOfTheComputer(two.host) && !speaksOfTheComputer(two.guest));

        two.guest.activate();
        two.guest.press("Review");
        if (!war)
            QTRY_VERIFY_WITH_TIMEOUT(two.guest.window().findChild<ui::replay::ReviewPanel*>()->review(),
                                     60'000);
        two.guest.key(Qt::Key_End);
        QVERIFY(two.guest.status().contains("Verified: Ann"));
        QVERIFY(!speaksOfTheComputer(two.guest));
    }

    void aWindowIsKilledRestoredAndDeniedItsDisk_data()
    {
        QTest::addColumn<QStringList>("game");
        QTest::newRow("Battleship") << battle_;
        QTest::newRow("State of War") << QStringList{"--game", "war", "--size", "8", "--first", "you"};
    }

    void aWindowIsKilledRestoredAndDeniedItsDisk()
    {
        QFETCH(QStringList, game);
        TwoWindows two;
        two.invite(game);
        two.accept();
        if (game == battle_)
            two.placeFleets();
        const auto playRound = [&two] {
            makeMove(two.host);
            makeMove(two.guest);
            waitUntil("the next round", [&] { return two.host.seatView().awaited(); });
        };
        const QTemporaryDir backup;
        const auto backUp = [&] {
            two.host.window().controller().autosave().flush();
            copyFolder(two.host.dataFolder(), backup.path());
        };

        playRound();
        backUp();
        relaunchFrom(two.host, backup);
        QTRY_COMPARE(linkStateOf(two.host), "Bob is connected.");

        playRound();
        playRound();
        const int moves = two.host.record().moveCount();
        relaunchFrom(two.host, backup);
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Your save of this game is older"));
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Ann has an older save"));
        QCOMPARE(two.host.status(), "This game is on hold.");
        two.host.press("Go on");
        two.guest.activate();
        two.guest.press("Go on");
        QTRY_COMPARE(two.host.record().moveCount(), moves);
        QTRY_COMPARE(two.guest.record().moveCount(), moves);
        for (const GameWindow* side : {&two.host, &two.guest})
            QTRY_VERIFY(side->window().centralWidget()->isAncestorOf(side->window().focusWidget()));

        playRound();
        two.host.window().controller().autosave().flush();
        const QString folder = two.host.dataFolder();
        const int movesSaved = two.host.record().moveCount();
        QTRY_COMPARE(two.guest.record().moveCount(), movesSaved);
        const BlockedFolder blocked(folder);
        makeMove(two.host);
        QTRY_VERIFY(linkStateOf(two.host).contains("Nothing is sent to Bob"));
        QCOMPARE(two.host.message(), "");
        QCOMPARE(two.guest.record().moveCount(), movesSaved);
        blocked.mend();
        makeMove(two.guest);

        playToTheEnd(two, false);
        QTRY_VERIFY(resultOf(two.host).contains("Verified: Bob"));
        QTRY_VERIFY(resultOf(two.guest).contains("Verified: Ann"));
        QVERIFY(agree(filedGameOf(two.host), filedGameOf(two.guest)));
        QCOMPARE(storage::History(folder).games({}).size(), 1U);
    }

    void twoSurrendersAtOnceAreToldAsNoWin()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        two.host.seatView().surrender();
        two.guest.seatView().surrender();
        for (const GameWindow* game : {&two.host, &two.guest}) {
            QTRY_VERIFY(linkStateOf(*game).endsWith("so nobody wins."));
            QTRY_VERIFY(resultOf(*game).isEmpty());
        }
    }

    void otherRulesAreProposedWithoutHangingUp()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        two.guest.seatView().surrender();
        QTRY_VERIFY(resultOf(two.host).contains("Verified") && sessionOf(two.host).canPropose());
        two.host.activate();
        two.host.preferences().set(ui::friends::kAssistanceSetting, true);
        two.host.press("Other rules…");
        two.host.press("Invite");
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Ann proposes other rules: "));
        two.guest.activate();
        two.guest.press("Accept the rematch");
        QVERIFY(two.guest.message().contains("Hints are allowed"));
        two.guest.press("Accept");
        QTRY_VERIFY(!two.host.match().over() && !two.guest.match().over());
        QVERIFY(two.guest.seatView().assistanceAllowed());
    }

    void abandoningDuringABreakIsToldAfterBothRelaunch()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        say(two.guest, "back soon");
        two.guest.quit();
        QTRY_VERIFY(two.host.button("Abandon…"));
        two.host.activate();
        two.host.press("Abandon…");
        two.host.press("Abandon");
        two.host.relaunch();
        QVERIFY(two.host.button("Join a friend") && !two.host.button("Continue"));
        two.guest.relaunch();
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Your friend has abandoned"));
        QCOMPARE(sessionOf(two.guest).chat().at(0).text, "back soon");
    }

    void aRematchTakesBothAndKeepsTheScore()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        // The host's card then comes a little later, and has to catch up with the verdict.
        two.host.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast);
        for (const QString score : {"You 1 – 0 Bob", "You 2 – 0 Bob"}) {
            two.placeFleets();
            two.guest.press("Surrender…");
            two.guest.press("Surrender");
            QTRY_VERIFY(resultOf(two.host).contains("Bob surrendered.") &&
                        resultOf(two.host).contains(score));
            QTRY_VERIFY(two.guest.button("Rematch")->isEnabled());
            two.guest.press("Rematch");
            QTRY_COMPARE(linkStateOf(two.host), "Bob wants a rematch.");
            QVERIFY(!two.guest.button("Waiting for your friend…")->isEnabled());
            two.host.activate();
            two.host.press("Accept the rematch");
            QTRY_VERIFY(!two.host.match().over() && !two.guest.match().over());
        }
        two.guest.window().navigator().showStatistics();
        const auto* table = two.guest.window().findChild<QTreeWidget*>();
        QTRY_COMPARE(table->findItems("Ann", Qt::MatchExactly).size(), 1);
        QCOMPARE(table->findItems("Ann", Qt::MatchExactly).first()->text(2), "2");
    }

    void aCheatIsNamedOnTheResultCard_data()
    {
        QTest::addColumn<bool>("movesShips");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("another fleet")
            << true << "Ann showed a different fleet from the one that was sealed.";
        QTest::newRow("out of turn") << false << "You win by forfeit. Ann played out of turn";
    }

    void aCheatIsNamedOnTheResultCard()
    {
        QFETCH(bool, movesShips);
        QFETCH(QString, verdict);
        const net::Offer offer =
            control::newOffer(control::BattleshipOptions{.starter = control::Starter::Computer}, false);
        auto link = std::make_unique<CrookedHost>(
            storage::SavedLink{.address = "127.0.0.1", .code = net::newCode(), .identity = offer.game},
            control::introduce(storage::Person{"Ann"}), offer, net::Timing{});
        CrookedHost& crook = *link;
        QVERIFY(!crook.listen());
        crook.tamperWith<net::Reveal>([](net::Reveal& reveal) {
            std::swap(reveal.ships[1], reveal.ships[2]);
            return true;
        });
        Side ann;
        ann.sit(control::Session::host(std::move(link), offer, storage::Computer{battleship::Level::Cadet}));

        const GameWindow bob({crook.invitation()});
        QTRY_VERIFY(bob.button("Accept"));
        bob.press("Accept");
        QTRY_VERIFY(bob.button("Random"));
        bob.key(Qt::Key_R, Qt::ControlModifier);
        bob.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(bob.status().endsWith("Your turn."));
        movesShips ? bob.seatView().surrender() : crook.blurt(toMessage(net::Fire{{Cell{0, 0}}}));
        QTRY_VERIFY2(resultOf(bob).contains(verdict), qPrintable(resultOf(bob)));
        QVERIFY(!bob.button("Rematch")->isEnabled());
        bob.press("Review");
        bob.key(Qt::Key_End);
        QVERIFY(bob.status().contains(verdict.right(20)));
    }

    void namesAndChatStayPlainText()
    {
        TwoWindows two("<b>%1&amp;", "<img src=x>");
        two.invite(battle_);
        QVERIFY(two.guest.status().contains("<b>%1&amp; invites you"));
        two.accept();
        two.placeFleets();
        say(two.host, "<h1>r b7 %2</h1>");
        const auto* log = two.guest.window()
                              .findChild<ui::kit::Card*>({}, Qt::FindDirectChildrenOnly)
                              ->findChild<ui::kit::MoveLog*>();
        QTRY_COMPARE(log->count(), 1);
        QCOMPARE(log->item(0)->text(), "<b>%1&amp;: <h1>r b7 %2</h1>");
        QCOMPARE(two.host.record().moveCount(), 0);
        QVERIFY(!two.host.board("Enemy waters").hasFocus());
        two.host.key(Qt::Key_Escape);
        QVERIFY(two.host.board("Enemy waters").hasFocus());

        two.host.seatView().surrender();
        QTRY_VERIFY(resultOf(two.guest).contains("Verified: <b>%1&amp; moved"));
        for (const GameWindow* game : {&two.host, &two.guest}) {
            for (const QWidget* widget : game->window().findChildren<QWidget*>()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                QVERIFY(label == nullptr || label->textFormat() == Qt::PlainText ||
                        !label->text().contains('<'));
                QVERIFY(!widget->toolTip().contains("<img") && !widget->toolTip().contains("<b>%"));
            }
        }
    }

    void theChatKeepsTheKeyboardWhenTheBattleBegins_data()
    {
        QTest::addColumn<bool>("lineSent");
        QTest::newRow("within a line") << false;
        QTest::newRow("between lines") << true;
    }

    void theChatKeepsTheKeyboardWhenTheBattleBegins()
    {
        QFETCH(const bool, lineSent);
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.guest.key(Qt::Key_R, Qt::ControlModifier);
        two.host.activate();
        two.host.key(Qt::Key_R, Qt::ControlModifier);
        two.host.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(two.host.status().contains("when Bob is ready"));
        QVERIFY(!two.host.button("Random")->isEnabled());
        const QSignalSpy alerts(&two.host.window().linkPresenter(), &ui::friends::LinkPresenter::alerted);
        two.host.key(Qt::Key_E, Qt::ControlModifier);
        two.host.type("hurry");
        if (lineSent)
            two.host.key(Qt::Key_Return);

        two.guest.seatView<View>().confirmFleet();
        waitUntil("the battle", [&] { return !two.host.seatView<View>().placing(); });
        QCOMPARE(alerts.count(), 1);
        two.host.type(" b7");
        two.host.key(Qt::Key_Return);
        QTRY_COMPARE(sessionOf(two.guest).chat().size(), lineSent ? 2U : 1U);
        QCOMPARE(sessionOf(two.guest).chat().back().text, lineSent ? "b7" : "hurry b7");
        QCOMPARE(two.host.record().moveCount(), 0);
    }

    void onlyTheStartOfATurnAlertsAndHintsAreOff()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        const QSignalSpy anns(&two.host.window().linkPresenter(), &ui::friends::LinkPresenter::alerted);
        const QSignalSpy bobs(&two.guest.window().linkPresenter(), &ui::friends::LinkPresenter::alerted);
        two.host.activate();
        two.host.key(Qt::Key_I, Qt::ControlModifier);
        two.host.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(!two.host.button("Hint") && !two.host.record().header.assisted);
        two.host.clickCell("Enemy waters", {0, 0});
        QTRY_VERIFY(two.host.status().endsWith("Bob is firing…"));
        QVERIFY(two.guest.status().contains("Ann fired at A1") && two.guest.status().endsWith("Your turn."));
        QCOMPARE(anns.count(), 0);
        QCOMPARE(bobs.count(), 1);
    }

    void aLineSentWithCtrlEnterEndsNoTurn()
    {
        TwoWindows two;
        two.invite({"--game", "war", "--first", "computer"});
        two.accept();
        QTRY_VERIFY(two.guest.seatView().awaited());
        const int moves = two.guest.record().moveCount();
        two.guest.key(Qt::Key_E, Qt::ControlModifier);
        two.guest.type("1 moment");
        two.guest.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(sessionOf(two.host).chat().size(), 1U);
        QCOMPARE(two.guest.record().moveCount(), moves);
    }

    void aClickWhileAFriendThinksSkipsNothing()
    {
        TwoWindows two;
        two.invite({"--game", "war", "--first", "computer"});
        two.accept();
        QTRY_VERIFY(two.guest.seatView().awaited());
        two.host.activate();
        two.host.clickCell("Battlefield", {0, 0});
        QVERIFY2(two.host.status().contains("Waiting for Bob to move."), qPrintable(two.host.status()));
    }

    void theGeneralHelpsOnlyIfTheHostAllowsIt()
    {
        for (const bool allowed : {false, true}) {
            TwoWindows two;
            two.host.preferences().set(ui::friends::kAssistanceSetting, allowed);
            two.invite({"--game", "war", "--first", "computer"});
            two.accept();
            QTRY_VERIFY(two.guest.seatView().awaited());
            QCOMPARE(two.guest.button("Advice") != nullptr, allowed);
            two.guest.key(Qt::Key_I, Qt::ControlModifier);
            QCOMPARE(!two.guest.message().isEmpty(), allowed);
        }
    }

    void bothMayQuitAndGoOnAtANewAddress()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        const quint16 port = sessionOf(two.guest).address().port;
        two.guest.quit();
        QTRY_VERIFY(linkStateOf(two.host).contains("for Bob to come back"));
        two.host.activate();
        two.host.clickCell("Enemy waters", {4, 4});
        QTRY_VERIFY(two.host.status().endsWith("Waiting for the answer…"));
        two.host.quit();
        GameWindow::settle();

        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, port));
        two.host.relaunch();
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Waiting at 127.0.0.1:"));
        two.host.press("New address…");
        two.host.type(QString::number(port));
        two.host.press("Try again");
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Another program is using port"));
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const QString free = QString::number(probe.serverPort());
        probe.close();
        two.host.press("New address…");
        two.host.type(free);
        two.host.press("Try again");
        QTRY_VERIFY(linkStateOf(two.host).startsWith("Waiting at 127.0.0.1:" + free));

        two.guest.relaunch();
        two.guest.key(Qt::Key_W, Qt::ControlModifier);
        two.guest.press("Continue");
        two.guest.press("New address…");
        two.guest.type("127.0.0.1:" + free);
        two.guest.press("Try again");
        QTRY_VERIFY(two.guest.status().contains("Ann fired at E5"));
        QTRY_COMPARE(two.host.record().moveCount(), 1);
    }

    void aSurrenderDuringABreakIsVerifiedWhenTheFriendIsBack()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        two.guest.quit();
        QTRY_VERIFY(two.host.button("Abandon…"));
        two.host.seatView().surrender();
        two.host.relaunch();
        QTRY_VERIFY(resultOf(two.host).contains("Not verified yet: waiting for Bob."));
        QVERIFY(two.host.button("Abandon…"));
        two.guest.relaunch();
        QTRY_VERIFY(resultOf(two.host).contains("Verified: Bob"));
        QTRY_VERIFY(resultOf(two.guest).contains("Ann surrendered. Verified: Ann"));
    }

    void aGameThatWasLeftInTheHistoryGoesOnFromThere()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        two.host.clickCell("Enemy waters", {4, 4});
        QTRY_COMPARE(two.host.record().moveCount(), 1);
        two.guest.quit();
        const QDir data(two.guest.dataFolder()); // Release 1.1.0 put a displaced game there.
        QVERIFY(QDir().rename(data.filePath("unfinished"), data.filePath("history")));
        two.guest.relaunch();
        two.guest.window().navigator().showHistory();
        QTRY_VERIFY(!two.guest.window().findChild<ui::history::ArchivePage*>()->loading());
        two.guest.key(Qt::Key_Return);
        two.guest.press("Continue");
        QTRY_COMPARE(linkStateOf(two.guest), "Ann is connected.");
        two.guest.clickCell("Enemy waters", {4, 4});
        QTRY_COMPARE(two.host.record().moveCount(), 2);
    }

    void anAbandonedGameGoesToTheHistoryAndKeepsItsSecrets()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.placeFleets();
        two.host.clickCell("Enemy waters", {4, 4});
        QTRY_COMPARE(two.host.record().moveCount(), 1);
        two.host.activate();
        two.host.window().launcher().askToAbandonOpenGame();
        two.host.press("Abandon");
        QVERIFY(two.host.button("Join a friend") && !two.host.button("Continue"));
        QVERIFY(linkStateOf(two.host).isEmpty());
        QTRY_VERIFY(linkStateOf(two.guest).startsWith("Your friend has abandoned"));
        QVERIFY(!two.guest.board("Enemy waters").isEnabled());
        QCOMPARE(two.guest.status(), "This game cannot go on.");

        const storage::Record left = filedGameOf(two.guest);
        two.guest.activate();
        two.guest.window().files().adopt("left.gridfire", left);
        GameWindow::settle();
        QVERIFY(two.guest.status().contains("The game was left here."));
        QVERIFY(!two.guest.button("Continue")->isEnabled());
    }
};

GRIDFIRE_SUITE(FriendGameTest)

} // namespace gridfire::test

#include "friend_game_test.moc"
