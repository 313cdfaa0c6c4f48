#include "command.h"
#include "support/suite.h"

#include <QJsonArray>

namespace gridfire::cli {

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void refusalsAreOneLineWithTheRightStatus_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<ExitStatus>("status");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString& line, const char* cause,
                            ExitStatus status = ExitStatus::BadUsage) {
            QTest::newRow(cause) << line << status << cause;
        };
        const QString hunt = "arena battleship --rules classic --level cadet ";
        add("", "no command");
        add("play", "unknown command \"play\"");
        add("engine now", "unexpected argument");
        add("arena chess", "battleship or war");
        add(hunt, "--games is missing");
        add(hunt + "--games 0", "--games \"0\"");
        add(hunt + "--games 1 --threads many", "--threads");
        add(hunt + "--games 1 --seed -1", "--seed");
        add(hunt + "--games 1 --against me", "packed, cadet");
        add(hunt + "--games 1 --no-extras", "no-extras");
        add(R"(arena battleship --rules "5 5 apart 5,5,5,5" --level cadet --games 1)", "does not fit");
        add("arena war --first king --second rush --games 1", "recruit, sergeant");
        const QString war = "arena war --first major --second rush --games 1 ";
        add(war + "--rules classic", "standard, frontline");
        add(war + "--size 9", "8, 10, 12, 14");
        add(war + "--deny ships", "soldier, tank, artillery");
        add("show", "FILE is missing");
        add("show " + sampleFile("absent"), "cannot be read", ExitStatus::BadInput);
        add("show \"a\x1b[2Jb\r\nc\u202E\"", "a?[2Jb  c?: cannot be read", ExitStatus::BadInput);
        add("show caf\xE9.gridfire", "its name is not valid UTF-8", ExitStatus::BadInput);
        add(hunt + "--games 1 --save caf\xE9", ": the name is not valid UTF-8");
        add("show --\x1b[2J", "'?[2J'");
        add("show \"" GRIDFIRE_SOURCE_DIR "/LICENSE\"", "not a Gridfire record", ExitStatus::BadInput);
        add(hunt + "--games 1 --save " + sampleFile("war-v1"), "cannot create", ExitStatus::BadInput);
    }

    void refusalsAreOneLineWithTheRightStatus()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Command command(line);
        QTEST(command.status, "status");
        QVERIFY2(command.err.contains(cause) && command.err.count('\n') == 1, qPrintable(command.err));
        QCOMPARE(command.out, "");
    }

    void answersHelpAndVersion()
    {
        QVERIFY(Command("--help").out.contains("gridfire-cli show FILE"));
        QCOMPARE(Command("arena war -h").out, Command("--help").out);
        QCOMPARE(Command("--version").out, "gridfire-cli " GRIDFIRE_VERSION "\n");
    }

    void showsABattle()
    {
        const Command text("show " + sampleFile("battleship-v1"));
        QVERIFY2(text.out.contains(" 4 # # - . o S - - o -     4 # o . - - o . o . o\n"),
                 qPrintable(text.out));
        const QJsonObject json = Command("show --json " + sampleFile("battleship-v1")).json();
        QCOMPARE(json["game"], "battleship");
        QCOMPARE(json["moves"], 102);
        QCOMPARE(json["over"], true);
        QCOMPARE(json["winner"], "first");
        QCOMPARE(json["position"]["second"]["commitment"]["sha256"],
                 "ee49c4c228ec56dd255b3574a5fc81cf6e6339f4766b16d9854862e271c4618c");
    }

    void showsAPlacement()
    {
        const QJsonObject json = Command("show --json " + sampleFile("placing-v1")).json();
        QCOMPARE(json["over"], false);
        QVERIFY(json["winner"].isNull());
        QCOMPARE(json["position"]["first"]["waters"][0], "......SSSS");
    }

    void showsADrawnWar()
    {
        const QString text = Command("show " + sampleFile("release-1.1.0/arena-draw")).out;
        QVERIFY2(text.contains("a draw") && !text.contains("to move"), qPrintable(text));
    }

    void showsAWar()
    {
        QVERIFY(Command("show " + sampleFile("surrender-v1")).out.contains("  soldier H8, 125 HP\n"));
        const QJsonObject json = Command("show --json " + sampleFile("war-v1")).json();
        QCOMPARE(json["position"]["round"], 24);
        QCOMPARE(json["position"]["second"]["base_hp"], 0);
        QCOMPARE(json["position"]["first"]["units"].toArray().size(), 16);
    }
};

GRIDFIRE_SUITE(ProgramTest)

} // namespace gridfire::cli

#include "program_test.moc"
