#include "fleet_hand.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QWheelEvent>

namespace gridfire::test {

class PlacingTest : public QObject {
    Q_OBJECT

    const QStringList classic_{"--rules", "classic", "--first", "you", "--seed", "1"};
    const QStringList russian_{"--rules", "russian", "--first", "you", "--seed", "1"};

private slots:
    void theGhostSaysWhyNotAndAnIllegalDropGoesBack_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("reason");
        QTest::newRow("off") << "J8"
                             << "off the board";
        QTest::newRow("overlapping") << "B3"
                                     << "overlap";
        QTest::newRow("touching") << "G4"
                                  << "touch";
    }

    void theGhostSaysWhyNotAndAnIllegalDropGoesBack()
    {
        QFETCH(QString, cell);
        QFETCH(QString, reason);
        const GameWindow game(russian_);
        const FleetHand hand(game);
        hand.place(0, *battleship::parseShip("C3h4"));
        hand.place(1, *battleship::parseShip("A10h3"));

        hand.grab(cellNamed("A10"));
        hand.moveTo(cellNamed(qPrintable(cell)));
        QVERIFY2(game.status().contains(reason), qPrintable(game.status()));
        hand.dropOn(cellNamed(qPrintable(cell)));
        QCOMPARE(hand.draft(), "C3h4 A10h3 - - - - - - - -");
        QVERIFY(!hand.scene().handler().hand());
        QVERIFY2(game.status().contains(reason), qPrintable(game.status()));
    }

    void aPlacedShipMovesOrGoesBackToTheDock()
    {
        const GameWindow game(classic_);
        const FleetHand hand(game);
        hand.place(0, *battleship::parseShip("A1h5"));
        hand.grab(cellNamed("C1"));
        hand.dropOn(cellNamed("D4"));
        QCOMPARE(hand.draft(), "B4h5 - - - -");
        hand.grab(cellNamed("B4"));
        hand.dropInDock();
        QCOMPARE(hand.draft(), "- - - - -");
    }

    void rightClickWheelAndRAllTurnAShipAndNudgeItIn()
    {
        const GameWindow game(classic_);
        const FleetHand hand(game);
        hand.grab(0);
        hand.moveTo(cellNamed("C9"));
        game.clickCell(FleetHand::kBoard, cellNamed("C9"), Qt::RightButton);
        hand.dropOn(cellNamed("C9"));
        QCOMPARE(hand.draft(), "C6v5 - - - -");

        const ui::board::BoardView& view = game.board(FleetHand::kBoard);
        const QPoint point = view.viewportRect(cellNamed("C10")).center();
        QWheelEvent notch(point, view.viewport()->mapToGlobal(point), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(view.viewport(), &notch);
        QCOMPARE(hand.draft(), "A10h5 - - - -");

        hand.moveTo(cellNamed("A10"));
        game.type("r");
        QCOMPARE(hand.draft(), "A6v5 - - - -");
    }

    void aClickOrTheButtonTurnsAShip()
    {
        const GameWindow game(classic_);
        const FleetHand hand(game);
        QVERIFY(!game.button("Turn ship")->isEnabled());
        hand.place(0, *battleship::parseShip("B4h5"));
        game.clickCell(FleetHand::kBoard, cellNamed("B4"));
        QCOMPARE(hand.draft(), "B4v5 - - - -");
        QVERIFY(!hand.scene().handler().hand());
        game.press("Turn ship");
        QCOMPARE(hand.draft(), "A6h5 - - - -");

        // As with a finger: the ship, the button, the place.
        const QPointF bow = hand.scene().berth(4).topLeft() + QPointF(5, 5);
        QTest::mouseClick(game.window().windowHandle(), Qt::LeftButton, {},
                          game.pointOf(FleetHand::kBoard, bow));
        game.press("Turn ship");
        game.clickCell(FleetHand::kBoard, cellNamed("H2"));
        QCOMPARE(hand.draft(), "A6h5 - - - H2v2");
    }

    void aBlockedTurnSlidesToTheNearestFit()
    {
        const GameWindow game(russian_);
        const FleetHand hand(game);
        hand.place(0, *battleship::parseShip("A3h4"));
        hand.place(1, *battleship::parseShip("A1h3"));
        game.clickCell(FleetHand::kBoard, cellNamed("C1"));
        QCOMPARE(hand.draft(), "A3h4 F1v3 - - - - - - - -");
    }

    void aTurnThatFitsNowhereIsRefused()
    {
        ui::battleship_view::ShipHandler handler({{6, 5}, {6}});
        handler.setDraft({battleship::parseShip("A1h6")});
        const QSignalSpy refusals(&handler, &ui::battleship_view::ShipHandler::refused);
        const QSignalSpy proposals(&handler, &ui::battleship_view::ShipHandler::draftProposed);
        handler.rotatePlaced({0, 0});
        QCOMPARE(refusals.count(), 1);
        QVERIFY(proposals.isEmpty());
    }

    void undoGoesBackThroughRandomAndClear()
    {
        const GameWindow game(classic_);
        const FleetHand hand(game);
        QVERIFY(!game.button("Undo")->isEnabled());
        hand.place(0, *battleship::parseShip("B4h5"));
        game.press("Random");
        const std::string drawn = hand.draft();
        game.press("Clear");

        game.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hand.draft(), drawn);
        game.press("Undo");
        QCOMPARE(hand.draft(), "B4h5 - - - -");
        game.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(hand.draft(), drawn);
        for (int press = 0; press < 3; ++press)
            game.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hand.draft(), "- - - - -");
    }

    void enterAfterPlacingTakesTheNextShip()
    {
        const GameWindow game(russian_);
        const FleetHand hand(game);
        for (int press = 0; press < 3; ++press)
            game.key(Qt::Key_Return);
        QVERIFY2(game.status().contains("In hand: Cruiser"), qPrintable(game.status()));
        game.key(Qt::Key_Return);
        QCOMPARE(hand.draft(), "A1h4 A3h3 - - - - - - - -");

        game.key(Qt::Key_Right);
        game.key(Qt::Key_Return);
        QCOMPARE(hand.scene().handler().hand()->slot, 1);
    }

    void justOneButtonIsTheNextStep()
    {
        const GameWindow game(classic_);
        const auto stressed = [&] {
            QStringList names;
            for (const QPushButton* button : game.window().findChildren<QPushButton*>()) {
                if (button->isVisible() && button->isDefault())
                    names << button->text();
            }
            return names.join(", ");
        };
        QCOMPARE(stressed(), "Random");
        FleetHand(game).place(0, *battleship::parseShip("B4h5"));
        QCOMPARE(stressed(), "Random for the rest");
        game.press("Random for the rest");
        QCOMPARE(stressed(), "Start battle");
    }

    void randomWhileHoldingAShipLeavesExactlyTheFleet()
    {
        const GameWindow game(russian_);
        const FleetHand hand(game);
        hand.grab(0);
        hand.moveTo(cellNamed("C3"));
        game.key(Qt::Key_R, Qt::ControlModifier);
        const std::string laidOut = hand.draft();
        hand.dropOn(cellNamed("D5"));
        QCOMPARE(hand.draft(), laidOut);
        QVERIFY(!checkFleet(battleship::russianRules(), *battleship::parseFleet(laidOut)));
    }

    void aDeadEndIsNamedAndCanBeLeft()
    {
        const GameWindow game(russian_);
        const FleetHand hand(game);
        int slot = 0;
        for (const char* ship : {"A6h3", "J6v3", "F4v2", "D1v2", "C9v2", "F10h1", "I2h1", "H7h1", "B4h1"})
            hand.place(++slot, *battleship::parseShip(ship));
        QVERIFY2(game.status().contains("no room left"), qPrintable(game.status()));
        game.press("Random for the rest");
        QCOMPARE(hand.draft(), "- A6h3 J6v3 F4v2 D1v2 C9v2 F10h1 I2h1 H7h1 B4h1");

        hand.grab(cellNamed("F10"));
        hand.dropOn(cellNamed("A1"));
        game.press("Random for the rest");
        QVERIFY(hand.draft().ends_with(" A6h3 J6v3 F4v2 D1v2 C9v2 A1h1 I2h1 H7h1 B4h1"));
        QVERIFY(game.button("Start battle")->isEnabled());
    }

    void theKeyboardAloneDoesItAll()
    {
        const GameWindow game(classic_);
        const FleetHand hand(game);
        game.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(game.status().contains("Place all your ships"));

        game.key(Qt::Key_Return);
        game.type("rb2");
        game.key(Qt::Key_Space);
        game.key(Qt::Key_PageUp);
        game.type("A10");
        game.key(Qt::Key_Right);
        game.key(Qt::Key_Return);
        QCOMPARE(hand.draft(), "B2v5 - - - B10h2");

        game.key(Qt::Key_Return);
        game.key(Qt::Key_Up);
        game.key(Qt::Key_Escape);
        QCOMPARE(hand.draft(), "B2v5 - - - B10h2");
        game.type("b4");
        game.key(Qt::Key_Delete);
        QCOMPARE(hand.draft(), "- - - - B10h2");
    }

    // The key that is R on a Latin layout types К, the tenth column.
    void oneCyrillicKeyBothTurnsAShipAndNamesAColumn()
    {
        const GameWindow game(classic_);
        const FleetHand hand(game);
        game.key(Qt::Key_Return);
        game.type("к");
        game.type("к3");
        game.key(Qt::Key_Return);
        QCOMPARE(hand.draft(), "J3v5 - - - -");
    }

    void randomGivesAnotherLayoutAfterAResume()
    {
        GameWindow game(classic_);
        game.press("Random");
        const std::string layout = FleetHand(game).draft();
        game.relaunch();
        QCOMPARE(FleetHand(game).draft(), layout);
        game.press("Random");
        QVERIFY(FleetHand(game).draft() != layout);
    }

    void theLastGamesLayoutComesBack()
    {
        GameWindow game(classic_);
        QVERIFY(!game.button("Last game's layout")->isEnabled());
        game.press("Place cleverly");
        const std::string layout = FleetHand(game).draft();
        game.press("Start battle");

        game.relaunch({"--rules", "classic"});
        game.press("Last game's layout");
        QCOMPARE(FleetHand(game).draft(), layout);
        game.press("Clear");
        QCOMPARE(FleetHand(game).draft(), "- - - - -");
    }
};

GRIDFIRE_SUITE(PlacingTest)

} // namespace gridfire::test

#include "placing_test.moc"
