#include "battleship/play/battleship_seat_view.h"
#include "ui/battleship/waters/waters_scene.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/player/two_windows.h"
#include "ui/shell/result/result_card.h"
#include "ui/war/panel/parts.h"
#include "war/play/war_seat_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QStatusBar>

namespace gridfire::test {

class ChatTest : public QObject {
    Q_OBJECT

    static control::Session& sessionOf(const GameWindow& game)
    {
        return *game.window().controller().session();
    }

    static QWidget* cardOf(const GameWindow& game)
    {
        auto* card = game.window().findChild<ui::result::ResultCard*>();
        return card != nullptr && card->isVisible() ? card : nullptr;
    }

    static void openChat(const GameWindow& game)
    {
        game.activate();
        game.key(Qt::Key_E, Qt::ControlModifier);
    }

    const QStringList battle_{"--rules", "classic", "--turn", "alternate", "--first", "you"};

private slots:
    void nothingThatTheFriendDoesInABattleMovesTheFocus()
    {
        using View = control::BattleshipSeatView;
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        two.guest.key(Qt::Key_R, Qt::ControlModifier);
        two.host.activate();
        two.host.key(Qt::Key_R, Qt::ControlModifier);
        two.host.key(Qt::Key_Return, Qt::ControlModifier);
        openChat(two.host);
        const QSignalSpy moves(qApp, &QApplication::focusChanged);

        two.guest.seatView<View>().confirmFleet();
        waitUntil("the battle", [&] { return !two.host.seatView<View>().placing(); });
        two.host.type("b4 lunch");
        two.host.key(Qt::Key_Return);
        QTRY_COMPARE(sessionOf(two.guest).chat().size(), 1U);
        QCOMPARE(two.host.record().moveCount(), 0);

        two.guest.seatView().surrender();
        QTRY_VERIFY(cardOf(two.host) && sessionOf(two.host).canRematch());
        QCOMPARE(moves.count(), 0);
        two.host.key(Qt::Key_Escape);
        QTRY_VERIFY(two.host.board("Enemy waters").hasFocus());

        sessionOf(two.host).askRematch();
        openChat(two.host);
        const qsizetype before = moves.count();
        QTRY_VERIFY(sessionOf(two.guest).canRematch());
        sessionOf(two.guest).askRematch();
        waitUntil("the rematch", [&] { return !two.host.match().over(); });
        QCOMPARE(moves.count(), before);
    }

    void nothingThatTheFriendDoesInAWarMovesTheFocus()
    {
        TwoWindows two;
        two.invite({"--game", "war", "--size", "8", "--first", "computer"});
        two.accept();
        QTRY_VERIFY(two.guest.seatView().awaited());
        openChat(two.host);
        const QSignalSpy moves(qApp, &QApplication::focusChanged);
        auto& guests = two.guest.seatView<control::WarSeatView>();
        while (guests.awaited())
            QVERIFY(!guests.give(war::EndTurn{}));
        waitUntil("the turn", [&] { return two.host.seatView().awaited(); });
        guests.surrender();
        QTRY_VERIFY(cardOf(two.host));
        QCOMPARE(moves.count(), 0);
    }

    void theConversationLeavesAWarsForecastInSight()
    {
        TwoWindows two;
        two.invite({"--game", "war", "--rules", "frontline", "--first", "you"});
        two.accept();
        two.host.window().resize(800, 560);
        QTRY_VERIFY(two.host.button("Upgrades") != nullptr);
        const auto* tip = two.host.window().findChild<QLabel*>("tip");
        QTRY_COMPARE(tip->visibleRegion().boundingRect(), tip->rect());
        two.host.press("Upgrades");
        const QWidget& footnote = *two.host.window().findChild<ui::war_view::Footnote*>();
        QCOMPARE(footnote.visibleRegion().boundingRect(), footnote.rect());
    }

    void aWarsInvitationNamesItsRules()
    {
        TwoWindows two;
        two.invite({"--game", "war", "--rules", "standard"});
        QTRY_VERIFY(std::ranges::any_of(two.guest.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text() == "State of War · Standard · All extras";
        }));
    }

    void theConversationSaysWhatTheFriendDoesAndCoversNothing()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        ui::shell::MainWindow& window = two.host.window();
        window.resize(800, 560);
        const auto presence = [&] { return window.findChild<QLabel*>("presence")->text(); };
        const auto covered = [&] {
            GameWindow::settle();
            const QWidget& chat = *fieldOf(two.host, "Chat").parentWidget();
            return std::ranges::count_if(
                window.centralWidget()->findChildren<QWidget*>(), [&](QWidget* each) {
                    const bool matters = each->inherits("QAbstractButton") || each->inherits("QGraphicsView");
                    return matters && each->visibleRegion()
                                          .translated(each->mapTo(&window, QPoint()))
                                          .intersects(chat.geometry());
                });
        };
        QCOMPARE(presence(), "Bob is thinking…");
        QCOMPARE(covered(), 0);
        two.guest.key(Qt::Key_R, Qt::ControlModifier);
        two.guest.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(presence(), "Bob is ready.");
        two.placeFleets();
        QCOMPARE(covered(), 0);
        two.host.clickCell("Enemy waters", {0, 0});
        QTRY_COMPARE(presence(), "Bob is thinking…");
        using namespace ui::battleship_view;
        QCOMPARE(dynamic_cast<WatersScene&>(two.host.board("Your fleet").boardScene()).role(),
                 WatersRole::Idle);
        two.guest.quit();
        QTRY_COMPARE(presence(), "Bob is away.");
        two.host.seatView().surrender();
        QTRY_VERIFY(cardOf(two.host));
        QCOMPARE(covered(), 0);
    }

    void aLongLinkWrapsAndALongerLineIsKeptWhole()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        openChat(two.host);
        QLineEdit& field = fieldOf(two.host, "Chat");
        const QString link = "https://example.org/" + QString(479, 'w');
        QGuiApplication::clipboard()->setText(link + "🙂");
        field.paste();
        two.host.key(Qt::Key_Return);
        QCOMPARE(field.text(), link + "🙂");
        const auto* notice = two.host.window().findChild<QLabel*>("chatTooLong");
        QVERIFY(notice->isVisible());
        QCOMPARE(notice->text(), "Too long to send. Shorten it by 1 character.");
        QVERIFY(sessionOf(two.host).chat().empty());

        two.host.key(Qt::Key_Backspace);
        QVERIFY(!notice->isVisible());
        two.host.key(Qt::Key_Return);
        QTRY_COMPARE(sessionOf(two.guest).chat().size(), 1U);
        QCOMPARE(sessionOf(two.guest).chat().back().text, link);
        const auto* log = notice->parentWidget()->findChild<ui::kit::MoveLog*>();
        const QFontMetrics letters = log->fontMetrics();
        QVERIFY(log->sizeHintForRow(0) >= letters.horizontalAdvance(link) / log->width() * letters.height());
    }

    void anInvitationPastedIntoTheChatOpens()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        GameWindow third;
        third.relaunch({"--host", "--letters"});
        QGuiApplication::clipboard()->setText(third.window().lobby().invitation());
        openChat(two.guest);
        two.guest.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(two.guest.status().contains("invites you"));
    }

    void theBarStaysAwayFromTheReplayOfAnotherGame()
    {
        TwoWindows two;
        two.invite(battle_);
        two.accept();
        const GameWindow other({"--game", "war"});
        const QWidget* bar = two.host.window().findChild<QStatusBar*>();
        two.host.window().navigator().showReplay(other.record());
        QVERIFY(!bar->isVisible());
        two.host.window().navigator().showHistory();
        QVERIFY(bar->isVisible());
    }

    void aCellHasOneNameInEveryLanguage()
    {
        TwoWindows two;
        two.invite(battle_, {"--lang", "ru"});
        two.accept();
        two.placeFleets();
        const auto nameOfD7 = [](const GameWindow& game) {
            const auto* board = game.window().centralWidget()->findChild<ui::board::BoardView*>();
            return game.cellLabel(board->accessibleName(), {3, 6}).left(2);
        };
        two.host.activate();
        two.host.type("d7");
        two.host.key(Qt::Key_Return);
        QTRY_COMPARE(two.guest.record().moveCount(), 1);
        QTRY_VERIFY2(two.guest.status().contains("D7"), qPrintable(two.guest.status()));
        QCOMPARE(nameOfD7(two.guest), "D7");

        two.guest.seatView().surrender();
        QTRY_VERIFY(sessionOf(two.host).closed() && sessionOf(two.guest).closed());
        const storage::Record finished = two.host.record();
        two.guest.quit();
        two.host.relaunch({"--lang", "ru", "--level", "cadet"});
        QCOMPARE(nameOfD7(two.host), "Г7");
        two.host.window().files().adopt("friend.gridfire", finished);
        GameWindow::settle();
        QCOMPARE(nameOfD7(two.host), "D7");
    }
};

GRIDFIRE_SUITE(ChatTest)

} // namespace gridfire::test

#include "chat_test.moc"
