#include "common/text.h"
#include "support/suite.h"
#include "ui/battleship/waters/fleet_tally.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QScopeGuard>

namespace gridfire::ui::battleship_view {

using namespace std::chrono_literals;

class WatersTest : public QObject {
    Q_OBJECT

    static constexpr const char* kFleet = "A1h4 F1v3 H1h3 A3v2 C3h2 J9v2 A10h1 C10h1 E10h1 G6h1";

    static Cell at(const char* name) { return *parseCell(name); }

    /// What the shooter knows after those shots.
    static WatersPicture after(const QString& shots, const char* fleet = kFleet)
    {
        battleship::HitMap map(battleship::russianRules());
        for (const QString& name : shots.split(' ', Qt::SkipEmptyParts))
            map.record(answerShot(*battleship::parseFleet(fleet), map, at(qPrintable(name))));
        return {map};
    }

    struct Board : WatersPanel {
        Board() : WatersPanel(battleship::russianRules(), Side::Enemy)
        {
            resize(430, 500);
            show();
        }

        battleship::Mark seenAt(const char* name) const { return scene().seen().shots.marks()[at(name)]; }

        /// Off the centre, where the marks are.
        QColor waterAt(const char* name) const
        {
            return view().viewport()->grab().toImage().pixelColor(view().viewportRect(at(name)).topLeft() +
                                                                  QPoint(5, 5));
        }
    };

    /// Collects what a widget is asked to paint.
    struct Repaints : QObject {
        explicit Repaints(QWidget* widget) { widget->installEventFilter(this); }

        bool eventFilter(QObject* /*watched*/, QEvent* event) override
        {
            if (event->type() == QEvent::Paint)
                region += static_cast<QPaintEvent*>(event)->region();
            return false;
        }

        QRegion region;
    };

private slots:
    void aShellInFlightGivesNothingAway()
    {
        const auto fire = [](const Board& board, const WatersPicture& next) {
            board.scene().show(next, beforeLanding(next, 1, board.scene().seen()));
            board.scene().launchShell(at("G6"), 1h);
        };
        Board missing;
        fire(missing, after("G6", "A1h4 F1v3 H1h3 A3v2 C3h2 J9v2 A10h1 C10h1 E10h1 G8h1"));
        Board winning;
        WatersPicture revealed = after("G6");
        revealed.fleet = battleship::parseFleet(kFleet);
        fire(winning, revealed);
        QCOMPARE(winning.grab().toImage(), missing.grab().toImage());
        QCOMPARE(winning.scene().describe(at("G6")), "sunk, Patrol boat");

        winning.scene().landShell(revealed.shots.shots().back(), revealed, 0ms);
        QCOMPARE(winning.seenAt("G6"), battleship::Mark::Sunk);
        QVERIFY(winning.scene().seen().fleet);
    }

    void effectsStopAndLeaveThePlainPicture()
    {
        const WatersPicture picture = after("E5 A1 G6");
        const auto land = [&](const Board& board, std::chrono::milliseconds impact) {
            for (const battleship::Shot& shot : picture.shots.shots()) {
                board.scene().launchShell(shot.cell, 1h);
                board.scene().landShell(shot, picture, impact);
            }
        };
        Board board;
        const qsizetype stillItems = board.scene().items().size();
        land(board, 20ms);
        QCOMPARE(board.scene().items().size(), stillItems + 3);
        QTRY_COMPARE(board.scene().items().size(), stillItems);

        Board plain;
        land(plain, 0ms);
        QCOMPARE(plain.scene().items().size(), stillItems);
        QCOMPARE(board.grab().toImage(), plain.grab().toImage());
    }

    void onlyWhatChangesIsPaintedAgain()
    {
        Board board;
        Repaints repaints(board.view().viewport());
        QTRY_VERIFY(repaints.region.contains(board.view().viewportRect(at("F5"))));
        do {
            repaints.region = {};
            QCoreApplication::processEvents();
        } while (!repaints.region.isEmpty());
        board.showPicture(after("B8"));
        board.scene().pointAt(at("J2"));
        QTRY_VERIFY(repaints.region.contains(board.view().viewportRect(at("B8"))));
        QVERIFY(!repaints.region.contains(board.view().viewportRect(at("F5"))));
    }

    void theTallyShowsDamageOnlyToTheFleetsOwner()
    {
        WatersPicture picture = after("B1 H1 I1 J1");
        const std::vector<TalliedShip> forTheShooter = tallyOf(picture);
        QCOMPARE(forTheShooter[0].damage, std::vector<bool>(4));
        QVERIFY(!FleetTally::describe(picture).contains("hit"));
        // Nor does it tell which of two cruisers went down.
        QCOMPARE(tallyOf(after("F1 F2 F3")), forTheShooter);

        picture.fleet = battleship::parseFleet(kFleet);
        QCOMPARE(tallyOf(picture)[0].damage, (std::vector{false, true, false, false}));
        QVERIFY(FleetTally::describe(picture).contains("Battleship: 1 hit"));
        Board board;
        board.showPicture(picture);
        QCOMPARE(board.findChild<FleetTally*>()->heading(), "9 of 10 afloat");
    }

    void theDiagonalsOfAHitAreDottedWhereShipsKeepApart()
    {
        Board board;
        board.showPicture(after("F2"));
        QCOMPARE(board.scene().describe(at("G3")), "unknown, ruled out diagonally");
        QCOMPARE(board.scene().describe(at("F3")), "unknown");
        QCOMPARE(std::ranges::count(looksOf(after("F2")), true, &CellLook::dotted), 4);

        battleship::HitMap classic(battleship::classicRules());
        classic.record({at("F2"), battleship::Answer::Hit});
        QCOMPARE(std::ranges::count(looksOf({classic}), true, &CellLook::dotted), 0);
    }

    void targetsAndTheBoardsPartCanChangeInPlace()
    {
        Board board;
        const QColor open = board.waterAt("C7");
        WatersPicture picture = after({});
        picture.targets = {at("C7")};
        board.showPicture(picture);
        QCOMPARE(board.scene().describe(at("C7")), "unknown, target");
        QVERIFY(board.waterAt("C7") != open);

        const QRect place = board.view().geometry();
        const QImage idle = board.view().grab().toImage();
        board.setSide(WatersPanel::Side::Own, QString(200, 'W'));
        board.setRole(WatersRole::Target);
        QCOMPARE(board.view().accessibleName(), "Your fleet");
        QVERIFY(board.view().grab().toImage() != idle);
        QCOMPARE(board.view().geometry(), place);
    }

    void oddsNumberOnlyTheBestCells()
    {
        WatersPicture picture = after({});
        picture.odds = {true, 100, Grid<std::uint64_t>({10, 10}, 20)};
        QCOMPARE(std::ranges::count(looksOf(picture), true, &CellLook::numbered), 0);
        picture.odds->counts[at("B2")] = 60;
        picture.odds->counts[at("C2")] = 55;
        picture.odds->counts[at("D2")] = 25;
        QCOMPARE(std::ranges::count(looksOf(picture), true, &CellLook::numbered), 2);

        Board board;
        board.showPicture(picture);
        const QRect cell = board.view().viewportRect(at("H8"));
        const QImage unnumbered = board.view().viewport()->grab(cell).toImage();
        board.scene().pointAt(at("H8"));
        QVERIFY(board.view().viewport()->grab(cell).toImage() != unnumbered);
    }

    void openWaterStandsOutFromSpent()
    {
        constexpr qreal kContrastForGraphics = 3;
        const auto restore = qScopeGuard([was = QApplication::palette()] { QApplication::setPalette(was); });
        QApplication::setStyle("Fusion"); // The game's style would put its own palette back.
        for (const kit::Look look : {kit::Look::Light, kit::Look::Dark}) {
            QApplication::setPalette(kit::themeFor(look).palette());
            QCOMPARE(kit::currentTheme().look, look);
            Board board;
            board.showPicture(after("E1 A10"));
            QVERIFY(kit::contrastRatio(board.waterAt("G1"), board.waterAt("E1")) >= kContrastForGraphics);
            QVERIFY(kit::contrastRatio(board.waterAt("D10"), board.waterAt("B10")) >= kContrastForGraphics);
        }
    }

    void theCursorShowsOnlyToTheKeyboard()
    {
        Board board;
        board.view().setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&board));
        QVERIFY(!board.scene().cursorShown());
        QTest::keyClick(&board.view(), Qt::Key_Right);
        QVERIFY(board.scene().cursorShown());
        QTest::mouseClick(board.view().viewport(), Qt::LeftButton, {},
                          board.view().viewportRect(at("E5")).center());
        QVERIFY(!board.scene().cursorShown());
        QCOMPARE(board.scene().cursorCell(), at("E5"));
    }
};

GRIDFIRE_SUITE(WatersTest)

} // namespace gridfire::ui::battleship_view

#include "waters_test.moc"
