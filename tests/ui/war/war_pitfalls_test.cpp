#include "ui/kit/settings/settings.h"
#include "war/rules/combat.h"
#include "war_window.h"

#include <QApplication>
#include <QSignalSpy>

using namespace gridfire;
using test::kContact;
using test::warCell;
using test::warScenario;
using test::WarWindow;

/// Faults that are common in tactics games, each tried in the real window.
class WarPitfallsTest : public QObject {
    Q_OBJECT

    /// All that the window shows and says with the tank on E2 selected and the mouse on each cell near it.
    static QVariantList surveyFromTank(const storage::Record& record)
    {
        WarWindow window(record);
        window.click("E2");
        QVariantList seen;
        for (const char* cell : {"F2", "G2", "H2", "G3", "H4"}) {
            window.hover(cell);
            seen << window.page().grab().toImage() << window.label(cell) << window.status()
                 << static_cast<int>(window.board("Battlefield").viewport()->cursor().shape());
        }
        return seen;
    }

    static void startSlowEnemyTurn(WarWindow& window)
    {
        window.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Slow);
        QVERIFY(!window.game().give(war::EndTurn{}));
        window.waitForComputer();
        QVERIFY(!window.commanding());
    }

private slots:
    void whatIsHiddenWithinReachChangesNothingOnScreen()
    {
        const std::string opening = "build tank B2, move B2 E2, end, build tank J9, move J9 J6, end, end, ";
        const std::string enemyFar = opening + "move J6 J7, end, end, end";
        const std::string enemyNear = opening + "move J6 J3, end, end, move J3 H2, end";
        war::Map rocky;
        rocky.ground[war::Terrain::Mountain] = {warCell("G2"), warCell("D9")};
        const QVariantList plain = surveyFromTank(warScenario(enemyFar));
        QVERIFY(plain[0] != plain[4]);
        QVERIFY(surveyFromTank(warScenario(enemyNear)) == plain);
        QVERIFY(surveyFromTank(warScenario(enemyFar, rocky)) == plain);
    }

    void aTurnOutOfSightMakesNoSoundLineOrPause()
    {
        WarWindow window(warScenario("build tank B2"));
        window.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Slow);
        const QSignalSpy sounds(&window.page(), &ui::kit::Page::soundRequested);
        const qsizetype items = window.scene().items().size();
        bool turnCameAtOnce = false;
        connect(&window.game(), &control::WarSeatView::reported, this,
                [&] { turnCameAtOnce = window.commanding(); });
        window.press("End turn");
        window.waitForComputer();

        QVERIFY(window.record().moveCount() > 4);
        QVERIFY(turnCameAtOnce);
        QVERIFY(sounds.isEmpty());
        QCOMPARE(window.scene().items().size(), items);
        QCOMPARE(window.log().mid(1), QStringList({"Round 1: the enemy's turn.", "Round 2: your turn."}));
    }

    void inputOnTheEnemysTurnGivesNoOrder_data()
    {
        QTest::addColumn<QString>("input");
        for (const char* input : {"click", "right-click", "escape", "end turn", "undo", "build"})
            QTest::newRow(input) << input;
    }

    void inputOnTheEnemysTurnGivesNoOrder()
    {
        QFETCH(QString, input);
        WarWindow window(warScenario(kContact));
        window.click("A2");
        startSlowEnemyTurn(window);
        const storage::Record before = window.record();
        if (input.endsWith("click"))
            window.click(warCell("A3"), input == "click" ? Qt::LeftButton : Qt::RightButton);
        else if (input == "escape" || input == "build")
            window.key(input == "escape" ? Qt::Key_Escape : Qt::Key_1);
        else
            window.key(input == "undo" ? Qt::Key_Z : Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(window.record() == before);
        QVERIFY(window.commanding());
        QVERIFY(window.scene().observation() == window.view());
    }

    void inputWhileTheComputerThinksGivesNoOrder()
    {
        WarWindow window(warScenario(kContact));
        QVERIFY(!window.game().give(war::EndTurn{}));
        const storage::Record before = window.record();
        // Straight to the widget: running the event loop would let the computer's answer in.
        ui::board::BoardView& board = window.board("Battlefield");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Return, Qt::Key_Escape, Qt::Key_M, Qt::Key_Menu}) {
            QKeyEvent press(QEvent::KeyPress, key, {});
            QCoreApplication::sendEvent(&board, &press);
        }
        QVERIFY(window.match().computerToMove());
        QVERIFY(window.record() == before);
        window.waitForComputer();
        QVERIFY(window.commanding());
    }

    void aNewGameOrQuittingOnTheEnemysTurnIsSafe()
    {
        WarWindow window(warScenario(kContact));
        startSlowEnemyTurn(window);
        window.window().controller().start(warScenario(kContact));
        window.preferences().set(ui::kit::kMotionSetting, false);
        WarWindow::settle();
        QVERIFY(window.commanding());

        QVERIFY(!window.game().give(war::EndTurn{}));
        window.relaunch();
        window.waitForComputer();
        QCOMPARE(window.view().round, 5);
    }

    void aResumedGameLooksAndGoesOnAsAnUnbrokenOne()
    {
        const auto play = [](bool quitting) {
            WarWindow window(warScenario(kContact));
            window.click("A2");
            window.click("A9");
            if (quitting)
                window.relaunch();
            window.window().resize(800, 560); // Newer Qt trims a restored window that fills the screen.
            WarWindow::settle();
            window.press("End turn");
            window.press("End turn anyway");
            window.waitForComputer();
            window.click("J1");
            return std::tuple(window.record().body, window.log(), window.picture(), window.view().round);
        };
        const auto unbroken = play(false);
        QCOMPARE(std::get<int>(unbroken), 5);
        QVERIFY(play(true) == unbroken);
    }

    void pressingEndTurnTwiceEndsOneTurn()
    {
        WarWindow window(warScenario("build tank B2"));
        QApplication::setDoubleClickInterval(60'000); // "Quickly", however slow the machine.
        for (int presses = 0; presses < 2; ++presses) {
            window.key(Qt::Key_Return, Qt::ControlModifier);
            window.waitForComputer();
        }
        QCOMPARE(window.view().round, 2);
    }

    void undoAfterSelectingAnotherUnitRestoresStateAndPicture()
    {
        WarWindow window(warScenario(kContact));
        const auto snapshot = [&] {
            window.click("J1");
            return std::tuple(window.record().body, window.log(), window.picture());
        };
        const auto before = snapshot();
        window.click("A2");
        window.click("C2");
        QCOMPARE(window.lastMove(), "move A2 C2");
        window.click("E5");
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(snapshot() == before);
    }

    void oneToggleShadesEveryThreatAndStaysOnForAMove()
    {
        WarWindow window(warScenario(kContact));
        const std::vector<war::Sighting> enemies = window.view().enemies;
        QCOMPARE(enemies.size(), 2U);
        const CellSet first = war::threatenedBy(window.view(), enemies.front());
        const CellSet both = first | war::threatenedBy(window.view(), enemies.back());
        window.hover(enemies.front().cell);
        QVERIFY(window.scene().marks().threatened == first && first != both);

        window.press("Threats");
        window.click("E5");
        window.hover("E4");
        QVERIFY(window.scene().marks().route);
        QVERIFY(window.scene().marks().threatened == both);
        QCOMPARE(window.label("E4"), "E4, plains, in reach, threatened");
        window.type("x");
        QVERIFY(window.scene().marks().threatened.empty());
    }
};

GRIDFIRE_SUITE(WarPitfallsTest)
#include "war_pitfalls_test.moc"
