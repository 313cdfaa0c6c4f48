#include "puzzle/ai/techniques.h"
#include "puzzle/record/summary.h"
#include "puzzle/rules/text.h"
#include "puzzle/words/wording.h"
#include "puzzle_window.h"
#include "record/codec.h"
#include "storage/disk/history.h"
#include "ui/puzzle/printing.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPdfWriter>

namespace gridfire::test {

class PuzzleWaysInTest : public QObject {
    Q_OBJECT

    static void choose(const GameWindow& game, const QString& entry)
    {
        for (QAction* action : game.window().findChildren<QAction*>()) {
            if (action->text().remove('&') == entry)
                action->trigger();
        }
        GameWindow::settle();
    }

private slots:
    void theLessonComesOnceAndLeadsThroughToTheEnd()
    {
        PuzzleWindow game({"--game", "puzzle"});
        QTRY_VERIFY(game.advice().startsWith("Row 2 has a total of 0."));
        QAbstractButton* mark = game.button("Mark it");
        mark->click();
        mark->click(); // Before the next hint is ready.
        QCOMPARE(game.record().moveCount(), 1);
        while (!game.match().over() && !QTest::currentTestFailed())
            game.pressOnceThere("Mark it");
        QVERIFY(!game.record().header.assisted);
        game.pressOnceThere("Next puzzle");
        QVERIFY(!game.body().lesson);
        game.relaunch({"--game", "puzzle"});
        QVERIFY(!game.body().lesson);
    }

    void enterLeadsOnFromTheEndOfTheLesson()
    {
        PuzzleWindow game({"--game", "puzzle"});
        game.markEveryShip();
        QTRY_VERIFY(game.button("Next puzzle") != nullptr);
        game.key(Qt::Key_Return);
        QVERIFY(!game.body().lesson);
    }

    void aSeedGivesOnePuzzleOfThatSizeAndGrade()
    {
        PuzzleWindow game({"--game", "puzzle", "--size", "8", "--level", "hard", "--seed", "5"});
        const puzzle::Puzzle first = game.body().puzzle;
        QVERIFY(game.status().contains("8×8 · Hard"));
        game.relaunch({"--level", "hard", "--size", "8", "--seed", "5"});
        QVERIFY(game.body().puzzle == first);
        QVERIFY(!ui::shell::parseLaunchOptions({"gridfire", "--daily", "--seed", "1"}));
        QVERIFY(!ui::shell::parseLaunchOptions({"gridfire", "--game", "puzzle", "--host"}));
    }

    void theDailyPuzzleIsResumedSharedAndTickedOff()
    {
        PuzzleWindow game({"--daily"});
        const QDate day = game.body().day;
        const QUuid id = game.record().header.id;
        game.key(Qt::Key_I, Qt::ControlModifier);
        game.pressOnceThere("Why?");
        game.press("Mark it");
        game.relaunch({"--daily"});
        if (day != QDate::currentDate())
            QSKIP("Midnight has passed");
        QTRY_COMPARE(game.record().header.id, id);
        game.markEveryShip();
        game.pressOnceThere("Copy the result");
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY2(line.startsWith("Gridfire " + day.toString(Qt::ISODate)) && line.endsWith(" · 1 hint"),
                 qPrintable(line));

        game.waitForComputer();
        const storage::History history(game.dataFolder());
        QVERIFY(!history.resetStatistics(history.games()));
        QVERIFY(history.standings().games().empty());
        QCOMPARE(puzzle::Diary(history.standings()).streak(day), 1);
        game.press("Calendar");
        QTRY_VERIFY(game.button(QLocale().toString(day))->accessibleDescription().startsWith("Solved in"));
        game.key(Qt::Key_Up);
        game.key(Qt::Key_Space);
        QCOMPARE(game.body().day, day.addDays(-7));
    }

    void aDailyPuzzleSetsNoBestTimeWhenItIsSolvedAgain()
    {
        const QDate monday(2026, 3, 2);
        PuzzleWindow game;
        const auto solveDay = [&game](QDate day, int seconds) {
            storage::Record record = puzzle::dailyRecord(day);
            record.body.as<puzzle::Body>().seconds = seconds;
            game.window().launcher().askToStart(record);
            game.waitForComputer();
            GameWindow::settle();
            game.markEveryShip();
            game.waitForComputer();
            const storage::Standings standings = storage::History(game.dataFolder()).standings();
            return standings.personalBest(rulesetOf(puzzle::kindOf(record))).value_or(0);
        };
        const int first = solveDay(monday, 900);
        QVERIFY(first >= 900);
        QCOMPARE(solveDay(monday, 0), first);
        QVERIFY(game.match().over() && game.record().header.assisted);
        QVERIFY(solveDay(monday.addDays(7), 0) < first);
    }

    void aStreakCountsThePuzzlesOwnDates()
    {
        const QDate today(2026, 3, 2);
        std::vector<storage::GameSummary> games;
        for (const int offset : {400, -1, -2, -2, -3, -5, -6, -7, -8, -4}) {
            games.push_back(*storage::summarise(puzzle::dailyRecord(today.addDays(offset))));
            games.back().verdict = offset == -4 ? storage::Verdict::Unfinished : storage::Verdict::Won;
        }
        const puzzle::Diary diary{storage::Standings(games)};
        QCOMPARE(diary.streak(today), 3);
        QCOMPARE(diary.streak(today.addDays(1)), 0);
        QCOMPARE(diary.longestStreak(), 4);
    }

    void aCodeCarriesThePuzzleThroughAMessage()
    {
        PuzzleWindow game({"--game", "puzzle", "--seed", "9"});
        const puzzle::Puzzle sent = game.body().puzzle;
        game.key(Qt::Key_C, Qt::ControlModifier);
        const QString code = QGuiApplication::clipboard()->text();
        game.openFile(kSmallPuzzle);
        QGuiApplication::clipboard()->setText("Try this:\n> " + code.chopped(1));
        game.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(game.message().contains("cut short"));
        game.relaunch({"Try this:\n> " + code + ", it is fun"});
        QVERIFY(game.body().puzzle == sent);
    }

    void aFaultyPuzzleIsToldSoAndCanBeMended()
    {
        PuzzleWindow game;
        game.openFile("fleet 3\n<...2\n....0\n....0\n....0\n1100\n");
        QTRY_VERIFY(game.status().contains("no solution"));

        choose(game, "Type one in");
        for (const QString field : {"1010", "1 0 1 0", "1, 1"}) {
            game.key(Qt::Key_A, Qt::ControlModifier);
            game.type(field);
            game.key(Qt::Key_Return);
        }
        QTRY_VERIFY(game.status().contains("several solutions"));
        QVERIFY(!game.button("Play")->isEnabled());
        game.click({0, 0});
        choose(game, "Boat");
        QTRY_VERIFY(game.status().contains("one solution"));
        game.button("Play")->click();
        QCOMPARE(toText(game.body().puzzle),
                 "fleet 1 1\no . . .  1\n. . . .  0\n. . . .  1\n. . . .  0\n1 0 1 0\n");
    }

    void aDraftIsKeptAndItsFleetFollowsTheSize()
    {
        PuzzleWindow game;
        choose(game, "Type one in");
        game.type("132103");
        game.key(Qt::Key_Return);
        game.type("303113");
        const QString sums = "The rows add up to 10, the columns to 11 and the ships to 10.";
        QTRY_VERIFY(game.status().contains(sums));
        game.relaunch();
        choose(game, "Type one in");
        QTRY_VERIFY(game.status().contains(sums));
    }

    void aSuppositionNamesThePlacesThatAreTooFew()
    {
        const puzzle::Puzzle boats =
            puzzle::readPuzzles("fleet 1 1\n..~~?\n~~~~?\n~~~~?\n~~~~?\n????")->front();
        const puzzle::Layout layout(boats);
        puzzle::Budget budget;
        const puzzle::Case trial = follow({layout, startingMarks(boats)}, {}, puzzle::Grade::Medium, budget);
        QCOMPARE(
            puzzle::Wording().explanation(trial.chain.back()).join(' '),
            "But then ships of length 1 could lie only at A1 and B1, which leaves no room for 2 of them.");
    }

    void aRecordSurvivesWritingAndRefusesAMoveOnAGivenCell()
    {
        storage::Record record = puzzle::lessonRecord(QDate(2026, 3, 2));
        auto& body = record.body.as<puzzle::Body>();
        body.moves = {*puzzle::parseMove(" Ship a1 B1 WATER d1 "), *puzzle::parseMove("clear B1")};
        body.bookmark = body.seconds = body.hints = 1;
        const QByteArray bytes = storage::encode(record);
        QVERIFY(storage::decode(bytes)->body == record.body);
        for (const char* move : {"clear A3", "clear F1", "B1", "sail B1"})
            QCOMPARE(storage::decode(QByteArray(bytes).replace("clear B1", move)).error().move, 2);
    }

    void aSheetHasItsSolutionsOnALastPage()
    {
        const puzzle::Puzzle small = puzzle::readPuzzles(kSmallPuzzle.toStdString())->front();
        QBuffer bytes;
        bytes.open(QIODevice::WriteOnly);
        QPdfWriter pdf(&bytes);
        QVERIFY(ui::puzzle_view::printSheet(pdf, {7, {"Small", small, solve(small)->front()}}));
        QCOMPARE(bytes.data().count("/Type /Page\n"), 3);
    }
};

GRIDFIRE_SUITE(PuzzleWaysInTest)

} // namespace gridfire::test

#include "ways_in_test.moc"
