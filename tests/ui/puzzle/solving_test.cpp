#include "puzzle_window.h"
#include "storage/disk/history.h"

#include <QWindow>

namespace gridfire::test {

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void clicksMarkCellsAndTheLastShipSolvesIt()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        QCOMPARE(game.cellLabel("Puzzle", {0, 0}),
                 "A1, ship, left end, given, row 1 has 1 of 4, column A has 1 of 3");
        for (const QString mark : {"ship", "water", "unknown"}) {
            game.click({3, 2});
            QCOMPARE(game.markAt({3, 2}), mark);
        }
        game.click({3, 2}, Qt::RightButton);
        game.click({2, 3});
        QCOMPARE(game.markAt({3, 2}) + ' ' + game.markAt({2, 3}), "water water");

        game.relaunch();
        QTRY_COMPARE(game.markAt({3, 2}), "water");
        game.markEveryShip();
        QVERIFY(game.status().contains("Every ship is found"));
        game.waitForComputer();
        const auto games = storage::History(game.dataFolder()).games();
        QVERIFY(games.size() == 1 && games[0].finished() && !games[0].header.assisted);

        game.pressOnceThere("Review");
        QVERIFY(!game.status().contains(QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)));
        QCOMPARE(game.markAt({1, 0}), "unknown");
        game.key(Qt::Key_End);
        QCOMPARE(game.markAt({1, 0}), "ship");
    }

    void aDragOrAFilledLineIsOneMove()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        game.click({1, 0});
        game.drag({1, 4}, {2, 0}, Qt::RightButton);
        game.click({5, 1});
        game.click({5, 0}); // This total is not met.
        QCOMPARE(game.body().moves.size(), 3U);
        QCOMPARE(toText(game.body().moves[1]), "water B5 B4 B3 B2");
        QCOMPARE(toText(game.body().moves[2]), "water A2 C2 D2 E2");
        game.press("Undo");
        game.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(game.markAt({1, 2}), "unknown");
        game.press("Redo");
        QCOMPARE(game.markAt({1, 2}) + ' ' + game.markAt({0, 1}), "water unknown");
    }

    void keysMarkAndFill()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        game.type("b1sd2xa3w");
        game.key(Qt::Key_Delete);
        QStringList moves;
        for (const puzzle::Move& move : game.body().moves)
            moves << QString::fromStdString(toText(move));
        QCOMPARE(moves, (QStringList{"ship B1", "water A2 B2 C2 D2 E2 D1 D3 D4 D5", "water A3", "clear A3"}));
    }

    void aBookmarkTakesAnIdeaBackEvenAfterARelaunch()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        game.click({1, 0});
        game.press("Set a bookmark");
        game.click({2, 1});
        QVERIFY(game.status().contains("B1 and C2 meet at a corner"));
        game.relaunch();
        QTRY_VERIFY(game.cellLabel("Puzzle", {2, 1}).contains("since the bookmark, breaks a rule"));
        game.press("Return");
        QCOMPARE(game.markAt({1, 0}) + ' ' + game.markAt({2, 1}), "ship unknown");
        QVERIFY(!game.body().bookmark);
    }

    void aHintPointsThenExplainsThenMarks()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        game.press("Hint");
        QTRY_COMPARE(game.advice(), "Look at row 2.");
        game.press("Why?");
        QCOMPARE(game.advice(), "Row 2 has a total of 0. So A2, B2, C2, D2 and E2 are water.");
        game.click({0, 1}, Qt::RightButton);
        game.press("Mark it");
        QCOMPARE(game.markAt({4, 1}), "water");
        QVERIFY(game.body().hints == 1 && game.record().header.assisted);
    }

    void mistakesShowOnlyWhenAskedAndCanBeLeft()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        game.click({1, 0});
        game.click({2, 2});
        game.click({0, 2}, Qt::RightButton);
        QVERIFY(!game.cellLabel("Puzzle", {0, 2}).contains("wrong"));
        game.press("Check");
        QTRY_VERIFY(game.cellLabel("Puzzle", {0, 2}).contains("wrong"));
        game.click({4, 1}, Qt::RightButton);
        game.press("Hint");
        QTRY_VERIFY(game.advice().startsWith("The mark at C3 is wrong."));
        game.press("Go back");
        QCOMPARE(game.body().moves.size(), 1U);
    }

    void hintsSolveAnExpertPuzzleInAnotherLanguage()
    {
        const PuzzleWindow game(
            {"--game", "puzzle", "--size", "6", "--level", "expert", "--seed", "3", "--lang", "ru"});
        QString said;
        while (!game.match().over()) {
            game.press("Подсказка");
            game.pressOnceThere("Почему?");
            said += game.advice();
            game.press("Отметить");
            QVERIFY(!QTest::currentTestFailed());
        }
        QVERIFY(said.contains("1. Допустим"));
        QVERIFY2(!said.contains(QRegularExpression("[A-Za-z]")), qPrintable(said));
    }

    void theClockStopsOffScreen()
    {
        PuzzleWindow game;
        game.openFile(kSmallPuzzle);
        auto* second = game.window().centralWidget()->findChild<QTimer*>("second");
        QVERIFY(second->isActive());
        QMetaObject::invokeMethod(second, "timeout");
        QVERIFY(game.body().seconds > 0);
        game.window().hide();
        QVERIFY(!second->isActive());
    }
};

GRIDFIRE_SUITE(SolvingTest)

} // namespace gridfire::test

#include "solving_test.moc"
