#include "command.h"
#include "support/suite.h"

#include <QDate>
#include <QJsonArray>
#include <QTemporaryFile>

namespace gridfire::cli {

class PuzzleCommandTest : public QObject {
    Q_OBJECT

    static Command solve(const QString& text, const QString& options)
    {
        QTemporaryFile file;
        file.open();
        file.write(text.toUtf8());
        file.close();
        return Command("puzzle solve \"" + file.fileName() + "\" " + options);
    }

private slots:
    void solveCountsTheSolutions()
    {
        const Command run = solve("fleet 2\n<...2\n....0\n....0\n....0\n1100\n\n"
                                  "fleet 3\n<...2\n....0\n....0\n....0\n1100\n\n"
                                  "fleet 1 1\n....1\n....0\n....1\n....0\n1010\n",
                                  "--json");
        QCOMPARE(run.status, ExitStatus::Done);
        const QStringList lines = run.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], R"({"ships":["A1h2"],"solutions":1})");
        QCOMPARE(lines[1], R"({"ships":[],"solutions":0})");
        QVERIFY(lines[2].endsWith(R"("solutions":2})"));
    }

    void aNewPuzzleIsExplainedAtItsGrade()
    {
        const QString made = Command("puzzle new --size 6 --grade expert --seed 3").out;
        QVERIFY(Command("puzzle new --size 6 --grade expert --seed 3 --count 2")
                    .out.startsWith(made + "\ntitle"));
        const QJsonObject json = solve(made, "--explain --json").json();
        QCOMPARE(json["grade"], "expert");
        int suppositions = 0;
        for (const auto& each : json["steps"].toArray()) {
            const QJsonObject step = each.toObject();
            QVERIFY(step["text"].toString().contains(step["cells"][0].toString().section(' ', 0, 0)));
            QCOMPARE(step["suppositions"].toInt(), step["rule"] == "suppose" ? 1 : 0);
            suppositions += step["suppositions"].toInt();
        }
        QVERIFY(suppositions > 0);
        QVERIFY(solve(made, "--explain").out.contains("Grade: expert\n1. "));
    }

    void dailyTakesADateOrToday()
    {
        QVERIFY(Command("puzzle daily 2027-01-03").out.startsWith("title 2027-01-03, expert\nfleet 4"));
        const QDate before = QDate::currentDate();
        const QDate printed = QDate::fromString(Command("puzzle daily").out.mid(6, 10), Qt::ISODate);
        QVERIFY(printed >= before && printed <= QDate::currentDate());
    }

    void badInputAndUsageNameTheCause()
    {
        const Command bad = solve("fleet 2\n<.\x1b.2\n", "");
        QCOMPARE(bad.status, ExitStatus::BadInput);
        QVERIFY(bad.err.contains("line 2: \"?\" is not a cell"));
        QVERIFY(Command("puzzle solve -").err.contains("standard input: there is no puzzle"));
        QCOMPARE(Command("puzzle solve /no/such/file").status, ExitStatus::BadInput);
        for (const char* line :
             {"puzzle", "puzzle daily 2027-02-30", "puzzle new --size 7 --grade easy", "puzzle new --size 6"})
            QCOMPARE(Command(line).status, ExitStatus::BadUsage);
    }
};

GRIDFIRE_SUITE(PuzzleCommandTest)

} // namespace gridfire::cli

#include "puzzle_test.moc"
