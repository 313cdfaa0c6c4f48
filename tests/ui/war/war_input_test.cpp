#include "ui/war/panel/cards.h"
#include "war_window.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>

using namespace gridfire;
using test::kContact;
using test::warCell;
using test::warScenario;
using test::WarWindow;

/// What the mouse, the keys and a screen reader each do in the real window.
class WarInputTest : public QObject {
    Q_OBJECT

    /// The share of the cell that is the same in both pictures and was not so in `ground`.
    static double shareKept(const WarWindow& window, Cell cell, const std::array<QImage, 3>& pictures)
    {
        const auto& [ground, piece, covered] = pictures;
        const QRect square = window.board("Battlefield").viewportRect(cell);
        int drawn = 0;
        int kept = 0;
        for (int y = square.top(); y <= square.bottom(); ++y) {
            for (int x = square.left(); x <= square.right(); ++x) {
                const bool ofPiece = piece.pixel(x, y) != ground.pixel(x, y);
                drawn += ofPiece ? 1 : 0;
                kept += ofPiece && covered.pixel(x, y) == piece.pixel(x, y) ? 1 : 0;
            }
        }
        return static_cast<double>(kept) / drawn;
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

    void aBaseShowsUnderItsUnitAndAUnitUnderItsBadge()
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

        ui::war_view::Marks hit;
        hit.recap.emplace(Seat::First);
        hit.recap->add(war::UnitHit{Seat::First, {.cell = warCell("B2"), .hp = 50}, 150});
        const double kept =
            shareKept(window, warCell("B2"),
                      {pictureOf(window, empty), pictureOf(window, manned), pictureOf(window, manned, hit)});
        QVERIFY(kept > 0.88 && kept < 1);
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
        QVERIFY(window.page().findChild<ui::war_view::TipCard*>()->isVisible());
    }
};

GRIDFIRE_SUITE(WarInputTest)
#include "war_input_test.moc"
