#include "ui/kit/settings/settings.h"
#include "ui/support/accessible_tree.h"
#include "war/play/new_game.h"
#include "war_hand.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSignalSpy>

using namespace gridfire;
using test::accessibleTree;
using test::kContact;
using test::twoPeopleScenario;
using test::WarHand;
using test::WarWindow;

/// Anna and Boris at one computer, in the real window.
class WarForTwoTest : public QObject {
    Q_OBJECT

    static bool covered(const WarWindow& window)
    {
        return window.button("Ready") != nullptr &&
               window.window().findChild<ui::board::BoardView*>() == nullptr;
    }

    static QVariantList lookAt(const WarWindow& window)
    {
        window.layOutTheLog();
        return {window.window().grab().toImage(), accessibleTree(window.window())};
    }

    /// A turn at the base, out of the other's sight. The busy one touches all that a player can leave behind.
    static void playInSecret(WarWindow& window, bool busy)
    {
        const bool first = window.view().seat == Seat::First;
        window.type(busy ? "2" : "1");
        if (busy) {
            window.type("1x");
            window.key(Qt::Key_Z, Qt::ControlModifier);
            if (window.button("Dismiss this tip") != nullptr)
                window.press("Dismiss this tip");
            window.press("Upgrades");
            window.press("Upgrade: Soldier, Weapons");
            window.click(window.view().units.front().cell);
            window.click(first ? "A9" : "J2");
            window.type("n");
        }
        window.key(Qt::Key_Return, Qt::ControlModifier);
    }

    /// All that one seat is shown in three rounds, from each cover to the next.
    static QVariantList seenBy(Seat viewer, bool otherIsBusy)
    {
        storage::Record record = twoPeopleScenario("");
        record.body.as<storage::WarBody>().setup.extras.upgrades = true;
        WarWindow window(record);
        window.preferences().set(ui::kit::kMotionSetting, false);
        QVariantList seen;
        for (int turn = 0; turn < 6; ++turn) {
            if (turn >= 4)
                window.relaunch();
            window.window().resize(800, 560);
            QTest::mouseMove(window.window().windowHandle(), {1, 559});
            WarWindow::settle();
            seen << lookAt(window);
            window.key(Qt::Key_Space);
            if (window.view().seat != viewer) {
                playInSecret(window, otherIsBusy);
                continue;
            }
            seen << lookAt(window);
            window.key(Qt::Key_Z, Qt::ControlModifier);
            seen << lookAt(window);
            window.type("1n");
            window.hover(viewer == Seat::First ? "J9" : "A2");
            seen << lookAt(window);
            window.key(Qt::Key_Return, Qt::ControlModifier);
        }
        return seen;
    }

private slots:
    void aWholeWarByMouseAgainstKeys()
    {
        storage::Record record = control::newRecord(control::WarOptions{.seed = Seed{7}});
        record.seats = twoPeopleScenario("").seats;
        WarWindow window(record);
        window.window().resize(800, 560);
        PerSeat<WarHand> hands{{window, test::Device::Keyboard}, {window, test::Device::Mouse}};
        const PerSeat<war::Player> minds{war::Player::Recruit, war::Player::General};
        while (!window.game().over() && !QTest::currentTestFailed()) {
            const Seat seat = window.view().seat;
            QVERIFY(window.view().round < 100);
            QVERIFY(covered(window));
            hands[seat].press("Ready");
            QVERIFY(window.scene().observation() == window.view());
            QVERIFY(window.status().contains(seat == Seat::First ? "Anna · Your turn" : "Boris · Your turn"));
            const QString shown = accessibleTree(window.page()).join('\n');
            QVERIFY(!shown.contains("seed") && !shown.contains("computer"));
            while (window.view().seat == seat && !window.game().over() && !QTest::currentTestFailed())
                hands[seat].giveAll(war::chooseOrders(minds[seat], window.view(), Seed{1}));
        }
        QCOMPARE(window.status(), "Anna's base has fallen. Victory! Boris wins.");
    }

    void onePlayersSecretsChangeNothingForTheOther_data()
    {
        QTest::addColumn<bool>("firstLooks");
        QTest::newRow("Anna looks") << true;
        QTest::newRow("Boris looks") << false;
    }

    void onePlayersSecretsChangeNothingForTheOther()
    {
        QFETCH(bool, firstLooks);
        const Seat viewer = firstLooks ? Seat::First : Seat::Second;
        const QVariantList quiet = seenBy(viewer, false);
        const QVariantList busy = seenBy(viewer, true);
        QCOMPARE(quiet.size(), 30);
        QVERIFY(quiet[0] != quiet[4] && quiet[1] != quiet[5]);
        for (qsizetype step = 0; step < quiet.size(); step += 2) {
            QCOMPARE(busy[step + 1].toStringList(), quiet[step + 1].toStringList());
            QCOMPARE(busy[step].value<QImage>(), quiet[step].value<QImage>());
        }
    }

    void thePressThatEndsATurnDoesNotLiftTheCover_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how :
             {"double click", "held Ctrl+Enter", "held Enter", "Enter twice", "Ctrl+Enter again"})
            QTest::newRow(how) << how;
    }

    void thePressThatEndsATurnDoesNotLiftTheCover()
    {
        QFETCH(QString, how);
        WarWindow window(twoPeopleScenario(""));
        window.press("Ready");
        QApplication::setDoubleClickInterval(how == "double click" || how == "Enter twice" ? 60'000 : 0);
        QWindow* handle = window.window().windowHandle();
        QAbstractButton* end = window.button("End turn");
        if (how == "double click") {
            const QPoint place = end->mapTo(&window.window(), end->rect().center());
            QTest::mouseClick(handle, Qt::LeftButton, {}, place);
            WarWindow::settle();
            // Wherever a layout may put it.
            QAbstractButton* ready = window.button("Ready");
            ready->move(ready->parentWidget()->mapFrom(&window.window(), place) - ready->rect().center());
            QTest::mouseClick(handle, Qt::LeftButton, {}, place);
        } else {
            end->setFocus();
            window.key(Qt::Key_Return, how.contains("Ctrl") ? Qt::ControlModifier : Qt::NoModifier);
            // A held key goes on repeating when Ctrl is let go.
            qt_handleKeyEvent(handle, QEvent::KeyPress, Qt::Key_Return,
                              how.endsWith("again") ? Qt::ControlModifier : Qt::NoModifier, "\r",
                              how.startsWith("held"));
        }
        WarWindow::settle();
        QVERIFY(covered(window));
        QCOMPARE(window.status(), "Anna, please look away. Boris is next.");
    }

    void aRelaunchResumesBehindTheCover()
    {
        WarWindow window(twoPeopleScenario(kContact));
        window.press("Ready");
        window.click("A2");
        window.click("A9");
        window.relaunch();
        QVERIFY(covered(window));
        window.press("Ready");
        QCOMPARE(window.label("A4"),
                 "A4, plains, Your soldier, 100 of 100 HP, attack 15, 0 steps left, marching to A9");
        window.click("E5");
        window.click("F5");
        window.press("End turn");
        window.press("End turn anyway");

        window.relaunch();
        QVERIFY(covered(window));
        window.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Slow);
        window.press("Ready");
        QCOMPARE(window.scene().cursorCell(), test::warCell("J10"));
        QVERIFY(window.status().endsWith("Anna · The enemy's turn."));
        QVERIFY(window.label("F5").contains("200 of 200 HP"));
        window.press("Skip");
        QVERIFY(window.label("F5").contains("160 of 200 HP"));
        QVERIFY(window.scene().marks().standingOrders.empty());
    }

    void theCoverIsBackAfterAnotherPage()
    {
        WarWindow window(twoPeopleScenario(kContact));
        window.press("Ready");
        window.window().navigator().showStatistics();
        WarWindow::settle();
        window.key(Qt::Key_Escape);
        QVERIFY(covered(window));
    }

    void surrenderIsTheMoversAlone()
    {
        WarWindow window(twoPeopleScenario("build tank B2, end"));
        QVERIFY(!window.window().canSurrender());
        window.press("Ready");
        const QSignalSpy sounds(&window.page(), &ui::kit::Page::soundRequested);
        window.window().askToSurrender();
        WarWindow::settle();
        window.press("Surrender");
        QCOMPARE(window.status(), "Boris has surrendered. Victory! Anna wins.");
        QCOMPARE(sounds.last().first().value<ui::kit::Sound>(), ui::kit::Sound::Victory);
        QTRY_VERIFY(accessibleTree(window.page()).join('\n').contains("Anna won in"));
    }

    void aQuestionLeftOpenDoesNotSurrenderForTheNextPlayer()
    {
        WarWindow window(twoPeopleScenario("build tank B2"));
        window.press("Ready");
        window.window().askToSurrender();
        QVERIFY(!window.game().give(war::EndTurn{}));
        WarWindow::settle();
        window.press("Surrender");
        QVERIFY(!window.game().over());
    }
};

GRIDFIRE_SUITE(WarForTwoTest)
#include "war_for_two_test.moc"
