#include "ui/board/effect.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/shell/replay/replay_page.h"
#include "war_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QScreen>

using namespace gridfire;
using test::warCell;
using test::WarWindow;

/// Acts when it is sent an event, which can be posted ahead of all others.
struct Interloper : QObject {
    std::function<void()> act;
    void customEvent(QEvent* /*event*/) override { act(); }
};

/// Commanding many units at once, by mouse and by keyboard.
class ArmyTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view kFourUnits =
        "build tank B2, build artillery B1, build soldier A2, build soldier A1";

    static CellSet cells(std::string_view names)
    {
        CellSet set;
        for (const std::string_view name : splitWords(names, " "))
            set.insert(warCell(name));
        return set;
    }

    /// By more than the smoothing of an edge can, where a clip has cut it.
    static int pixelsThatDiffer(const QImage& a, const QImage& b)
    {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 40 ? 1 : 0;
        }
        return count;
    }

    static void suggest(WarWindow& window)
    {
        window.press("Advice");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        test::GameWindow::settle();
    }

    static void takeOver(WarWindow& window, int choice)
    {
        window.key(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClick(QApplication::activePopupWidget(), choice == 0 ? Qt::Key_T : Qt::Key_R);
        test::GameWindow::settle();
        window.press("Ask the general");
    }

private slots:
    void severalAreSelectedByBoxShiftAndType()
    {
        WarWindow window(test::warScenario(kFourUnits));
        const CellSet& selected = window.scene().marks().selected;
        window.drag("C3", "B1");
        QVERIFY(selected == cells("B1 B2"));
        window.clickWith("A1", Qt::ShiftModifier);
        window.clickWith("B1", Qt::ShiftModifier);
        QVERIFY(selected == cells("A1 B2"));
        window.doubleClick("A2");
        QVERIFY(selected == cells("A1 A2"));
        QVERIFY(window.status().startsWith("2 units selected"));
        QCOMPARE(window.record().moveCount(), 4);

        window.key(Qt::Key_Escape);
        window.type("a1q");
        window.type("b2+");
        QVERIFY(selected == cells("A1 A2 B2"));
        window.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(selected.size(), 4);
    }

    void draggingOneOfAGroupSendsThemAllWhereThePreviewShowed()
    {
        WarWindow window(test::warScenario(kFourUnits));
        window.drag("C3", "B1");
        window.press("All units");
        window.hover("G7");
        const CellSet shown = window.scene().marks().places;
        QCOMPARE(shown.size(), 4);
        window.drag("B2", "G7");
        CellSet flags;
        for (const auto& order : window.scene().marks().standingOrders)
            flags.insert(order.flag);
        QVERIFY(flags == shown);
    }

    void pointingAtAUnitPicksOutItsPath()
    {
        WarWindow window(test::warScenario(kFourUnits));
        window.clickWith("G7", Qt::ControlModifier);
        const Cell tank = window.view().units.front().cell;
        window.hover(tank);
        QCOMPARE(window.scene().marks().standingOrders.size(), 4U);
        for (const auto& order : window.scene().marks().standingOrders) {
            QCOMPARE(order.kind, war::OrderKind::Advance);
            QCOMPARE(order.stress == ui::war_view::StandingOrderMark::Stress::Strong, order.way.from == tank);
        }
    }

    void theRallyFlagIsPlantedAndTakenDownFromTheKeyboard()
    {
        WarWindow window(test::warScenario(""));
        window.key(Qt::Key_F, Qt::ControlModifier);
        window.type("e5");
        window.key(Qt::Key_Return);
        window.type("2");
        QVERIFY(window.label("E5").contains("rally flag"));
        QVERIFY(window.label("B2").contains("advancing to E5"));
        window.key(Qt::Key_Delete);
        QVERIFY(!window.game().orders().rallyFlag());
    }

    void fireAtWillShowsBeforeItFires()
    {
        WarWindow window(test::warScenario(test::kContact));
        const int moves = window.record().moveCount();
        window.type("w");
        QVERIFY2(window.status().startsWith("2 attacks for 190 damage. Press again"),
                 qPrintable(window.status()));
        QVERIFY(window.label("E5").contains("will fire at F5"));
        window.key(Qt::Key_Escape);
        window.press("Fire at will");
        QCOMPARE(window.record().moveCount(), moves);
        window.press("Fire!");
        QCOMPARE(window.record().moveCount(), moves + 2);
        QVERIFY(!window.record().header.assisted);
    }

    void aGunShowsItsFieldOfFireFromWhereItWouldStand()
    {
        WarWindow window(test::warScenario(test::kContact));
        window.click("D3");
        QVERIFY(window.label("F5").contains("in the field of fire") &&
                !window.label("F6").contains("in the field of fire"));
        window.hover("D4");
        QVERIFY(window.label("F6").contains("in the field of fire"));
    }

    void suggestAsksFirstAndGivesNoOrder()
    {
        WarWindow window(test::warScenario(test::kContact));
        const int moves = window.record().moveCount();
        suggest(window);
        window.press("Cancel");
        QVERIFY(!window.record().header.assisted);
        suggest(window);
        window.press("Ask the general");
        QTRY_VERIFY(!window.scene().marks().suggestion.empty());
        QVERIFY(window.status().startsWith("The general would: "));
        QVERIFY(window.record().header.assisted);
        QCOMPARE(window.record().moveCount(), moves);
        suggest(window);
        QVERIFY(window.scene().marks().suggestion.empty());
    }

    void theGeneralPlaysOneTurnAndNoMore()
    {
        WarWindow window(test::warScenario(test::kContact));
        takeOver(window, 0);
        QTRY_COMPARE(window.view().round, 5);
        QTRY_VERIFY(window.button("End turn") != nullptr);
        QCOMPARE(window.view().phase, war::Phase::Build);
        QVERIFY(window.record().header.assisted);
    }

    void anyInputTakesTheCommandBack()
    {
        WarWindow window(test::warScenario(""));
        window.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Slow);
        takeOver(window, 1);
        window.press("Take command back");
        QVERIFY(window.status().startsWith("You have the command again."));
        QVERIFY(window.button("End turn") != nullptr);
        QCOMPARE(window.view().round, 1);
    }

    void theGeneralPlaysToTheEndAndATurningPointOpensTheReplay()
    {
        WarWindow window(test::warScenario(test::kContact));
        takeOver(window, 1);
        QTRY_VERIFY_WITH_TIMEOUT(window.match().over(), 120'000);
        QTRY_VERIFY(window.button("Watch") != nullptr);
        const QString round = window.button("Watch")->accessibleName().section(": ", 1, 1);
        window.press("Watch");
        QVERIFY(qobject_cast<ui::replay::ReplayPage*>(window.window().centralWidget()) != nullptr);
        QVERIFY2(window.status().endsWith(round), qPrintable(window.status() + round));
    }

    void theLogStartsFolded()
    {
        WarWindow window(test::warScenario(""));
        const auto* log = window.page().findChild<ui::kit::MoveLog*>();
        for (const bool shown : {true, false}) {
            window.key(Qt::Key_L, Qt::ControlModifier);
            QCOMPARE(log->isVisible(), shown);
        }
    }

    void paintingOnlyWhatChangedLeavesNothingStale()
    {
        WarWindow window(test::warScenario(test::kContact));
        const auto checkScreen = [&window] {
            window.layOutTheLog();
            const auto onScreen = [&window] {
                return QApplication::primaryScreen()->grabWindow(window.window().winId()).toImage();
            };
            const QImage patched = onScreen();
            emit window.scene().groundChanged();
            test::GameWindow::settle();
            QVERIFY(!patched.isNull());
            QCOMPARE(pixelsThatDiffer(patched, onScreen()), 0);
        };
        for (const char* cell : {"D3", "D4", "E5", "B8", "A2", "H2"}) {
            window.hover(cell);
            checkScreen();
            window.click(cell);
            checkScreen();
        }
        window.press("End turn");
        window.waitForComputer();
        checkScreen();

        // Each time a shell moves, its new place is painted before Qt has dealt with its old one.
        Interloper interloper;
        Cell place;
        const auto* view = window.page().findChild<ui::board::BoardView*>();
        interloper.act = [&] { view->viewport()->repaint(view->viewportRect(place)); };
        const auto shell = [&] { return ui::board::grownBy(ui::board::cellRect(place), -10); };
        const auto hop = [&](qreal /*progress*/) {
            place.x = std::min(place.x + 1, 9);
            QCoreApplication::postEvent(&interloper, new QEvent(QEvent::User), Qt::HighEventPriority);
            return shell();
        };
        const QPointer effect = ui::board::Effect::play(
            window.scene(), hop, std::chrono::milliseconds(300),
            [&](QPainter& painter, qreal /*progress*/) { painter.fillRect(shell(), Qt::magenta); });
        QTRY_VERIFY(!effect);
        checkScreen();
    }
};

GRIDFIRE_SUITE(ArmyTest)
#include "army_test.moc"
