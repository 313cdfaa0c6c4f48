#include "war_window.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QLabel>

using namespace gridfire;
using test::kContact;
using test::warCell;
using test::warScenario;
using test::WarWindow;

/// What the mouse, the keys and a screen reader each do in the real window.
class WarInputTest : public QObject {
    Q_OBJECT

    static QStringList buttonsOn(const test::GameWindow& window)
    {
        QStringList names;
        for (const auto* button : window.window().centralWidget()->findChildren<QAbstractButton*>()) {
            if (button->isVisible())
                names << (button->accessibleName().isEmpty() ? button->text() : button->accessibleName());
        }
        names.removeAll("Dismiss this tip");
        names.sort();
        return names;
    }

    static QAccessibleInterface* partNamed(QAccessibleInterface& part, const QString& name)
    {
        QAccessibleInterface* found = part.text(QAccessible::Name) == name ? &part : nullptr;
        for (int i = 0; found == nullptr && i < part.childCount(); ++i)
            found = partNamed(*part.child(i), name);
        return found;
    }

    static QImage pictureOf(WarWindow& window, const war::Observation& view,
                            const ui::war_view::Marks& marks = {})
    {
        window.scene().setObservation(view);
        window.scene().setMarks(marks);
        return window.picture();
    }

private slots:
    void theMouseBuildsByTypeAndThenCell()
    {
        WarWindow window(warScenario(""));
        window.press("Build: Tank");
        QVERIFY(window.view().units.empty());
        QCOMPARE(window.label("B1"), "B1, plains, free to build on");
        window.click("B1");
        QCOMPARE(window.lastMove(), "build tank B1");
    }

    void keysAndTheAccessiblePressBuildOnTheMark()
    {
        WarWindow window(warScenario(""));
        window.type("1");
        QCOMPARE(window.lastMove(), "build soldier B2");
        window.click("A1");
        QAccessible::queryAccessibleInterface(window.button("Build: Tank"))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
        QTRY_COMPARE(window.lastMove(), "build tank A1");
        window.click("A2");
        window.button("Build: Soldier")->setFocus();
        window.key(Qt::Key_Space);
        QCOMPARE(window.lastMove(), "build soldier A2");
    }

    void aDraggedUnitMovesOrAttacks()
    {
        WarWindow window(warScenario(kContact));
        window.drag("A2", "B2");
        QCOMPARE(window.lastMove(), "move A2 B2");
        window.drag("B2", "B2");
        window.drag("B2", "E5");
        QCOMPARE(window.lastMove(), "move A2 B2");
        window.click("E5");
        window.drag("E5", "F5");
        QCOMPARE(window.lastMove(), "attack E5 F5");
    }

    void aMistypedCellSpendsNothing()
    {
        WarWindow window(warScenario(""));
        window.type("k3");
        QCOMPARE(window.status(), "There is no cell K3. Your turn: build.");
        window.type("a12");
        window.button("Threats")->setFocus();
        window.type("b2");
        QVERIFY(window.view().units.empty());
        window.key(Qt::Key_Escape);
        window.type("3");
        QCOMPARE(window.lastMove(), "build artillery B2");
    }

    void aBaseShowsUnderItsUnit()
    {
        WarWindow window(warScenario("build tank A1, build tank B2"));
        const war::Observation manned = window.view();
        war::Observation empty = manned;
        empty.units.clear();
        // What shows of a base fades when it falls.
        const auto showing = [&window](war::Observation view) {
            const QImage standing = pictureOf(window, view);
            view.baseHp.first = 0;
            const QImage fallen = pictureOf(window, view);
            int pixels = 0;
            for (int y = 0; y < standing.height(); ++y) {
                for (int x = 0; x < standing.width(); ++x)
                    pixels += standing.pixel(x, y) != fallen.pixel(x, y) ? 1 : 0;
            }
            return pixels;
        };
        QVERIFY(showing(manned) > showing(empty) / 2);
    }

    void noMarkHidesTheHpOfAUnit()
    {
        WarWindow window(warScenario(kContact));
        window.window().resize(800, 560);
        WarWindow::settle();
        const war::Observation view = window.view();
        const auto tags = [&] {
            QList<QImage> pictures;
            const QImage board = window.picture();
            for (const Cell cell : view.occupied()) {
                const QRectF digits = ui::board::cellRect(cell).adjusted(12, 30, -12, -2);
                pictures << board.copy(window.board("Battlefield").mapFromScene(digits).boundingRect());
            }
            return pictures;
        };
        const QList<QImage> plain = tags();
        for (const char* keys : {"xw", "d3 f6", "e5 f6", "e8"}) {
            const QImage before = window.picture();
            window.type(keys);
            QVERIFY2(window.picture() != before && tags() == plain, keys);
        }
    }

    void theEdgeOfAnEnemyChoosesTheCellToAttackFrom()
    {
        WarWindow window(warScenario(kContact));
        window.click("E5");
        const QPointF top = ui::board::cellRect(warCell("F5")).center() - QPointF(0, 15);
        QTest::mouseMove(window.window().windowHandle(), window.pointOf("Battlefield", top));
        QVERIFY(window.label("F5").contains("attack from F4"));
        window.hover("F5");
        QVERIFY(!window.label("F5").contains("attack from"));
        QTest::mouseClick(window.window().windowHandle(), Qt::LeftButton, {},
                          window.pointOf("Battlefield", top));
        QCOMPARE(window.lastMove(), "move E5 F4");
    }

    void atRestThePanelShowsLittle()
    {
        WarWindow window(warScenario("build tank B2, build tank B1, move B2 C2"));
        const QStringList atRest{"Advice",    "Build: Artillery", "Build: Soldier", "Build: Tank", "End turn",
                                 "Next unit", "Show log",         "Threats",        "Undo"};
        const int width = window.board("Battlefield").width();
        QCOMPARE(buttonsOn(window), atRest);
        window.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(buttonsOn(window), QStringList{"Advance"} + atRest);
        QCOMPARE(window.board("Battlefield").width(), width);
    }

    void theGeneralsHelpIsPressedByNameWithoutItsMenu()
    {
        WarWindow window(warScenario("build tank B2"));
        QAccessibleInterface* page = QAccessible::queryAccessibleInterface(&window.page());
        for (const char* name :
             {"Take over", "All units", "Rally flag", "Advance", "March on", "Fire at will"})
            QVERIFY2(partNamed(*page, name) != nullptr, name);
        partNamed(*page, "Suggest")->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QTRY_VERIFY(window.message().contains("assisted"));
    }

    void theUpgradesUnfoldAndLeaveTheirLinkWhereItIs()
    {
        test::GameWindow window({"--game", "war", "--rules", "frontline", "--first", "you"});
        const QWidget* link = window.button("Upgrades");
        const QRect folded = link->geometry();
        window.press("Upgrades");
        QVERIFY(window.button("Upgrade: Tank, Weapons") != nullptr);
        QCOMPARE(link->geometry(), folded);
    }

    void theFirstMissionBringsControlsInAndAllKeysWork()
    {
        test::GameWindow window({"--mission", "1"});
        for (const char* later : {"Undo", "Advice", "Show log", "Rally flag"})
            QVERIFY2(window.button(later) == nullptr, later);
        window.type("xx");
        QVERIFY(window.button("Threats") != nullptr);
        window.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(window.button("Hide log") != nullptr);
        window.key(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(window.message().contains("assisted"));
    }

    void theCrossOfAFallenUnitIsNotPutOnTheNextOneThere()
    {
        WarWindow window(warScenario("build tank B2"));
        const war::Observation taken = window.view();
        war::Observation empty = taken;
        empty.units.clear();
        ui::war_view::Marks fell;
        fell.recap.emplace(Seat::First);
        fell.recap->add(war::UnitHit{Seat::First, {.cell = warCell("B2"), .hp = 0}, 100});
        QVERIFY(pictureOf(window, empty, fell) != pictureOf(window, empty));
        QCOMPARE(pictureOf(window, taken, fell), pictureOf(window, taken));
    }

    void theSettingsMenuBringsTheTipsBack()
    {
        WarWindow window(warScenario(""));
        while (window.button("Dismiss this tip") != nullptr)
            window.press("Dismiss this tip");
        for (QAction* action : window.window().findChildren<QAction*>()) {
            if (action->text().remove('&') == "Show the State of War tips again")
                action->trigger();
        }
        QVERIFY(window.page().findChild<QLabel*>("tip")->isVisible());
    }
};

GRIDFIRE_SUITE(WarInputTest)
#include "war_input_test.moc"
