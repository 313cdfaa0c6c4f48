#include "command.h"
#include "support/suite.h"

#include <QFile>
#include <QLocalServer>
#include <QLocalSocket>
#include <QTemporaryDir>

namespace gridfire::cli {

class OutsideEngineTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Three quotes stand for one, in a command within a command.
    static QString engineOption(const QString& program, const QString& argument)
    {
        return QString(" --engine \"\"\"\"%1\"\"\" \"\"\"%2\"\"\"\"").arg(program, argument);
    }

    QString botOption(const QString& source)
    {
        QFile file(folder_.filePath("bot.py"));
        if (file.open(QIODevice::WriteOnly))
            file.write(source.toUtf8());
        return engineOption(GRIDFIRE_PYTHON, file.fileName());
    }

private slots:
    void itMeetsTheSameFleetsAsALevel_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("plain") << "";
        QTest::newRow("volleys") << " --volley 4";
        QTest::newRow("person") << " --against rim --opponent person --after 2";
    }

    void itMeetsTheSameFleetsAsALevel()
    {
        QFETCH(QString, options);
        const QString line =
            "arena battleship --rules \"6 6 apart 3,2,1\" --games 5 --seed 1 --threads 2 --json" + options;
        const Command outside(line + " --timeout 300" + engineOption(GRIDFIRE_CLI, "engine"));
        QCOMPARE(outside.err, "");
        const QJsonObject inside = Command(line + " --level admiral").json();
        QVERIFY(inside["mean_shots"].toDouble() > 6);
        for (const char* key : {"mean_shots", "standard_error", "mean_volleys"})
            QCOMPARE(outside.json().value(key), inside.value(key));
    }

    void theManualsBotBeatsTheCadet()
    {
        QFile manual(GRIDFIRE_SOURCE_DIR "/docs/cli.md");
        QVERIFY(manual.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString bot =
            botOption(QString::fromUtf8(manual.readAll()).section("```python\n", 1).section("```", 0, 0));
        for (const QString rules : {"classic", "russian", "\"12 7 apart 4,3,3\" --volley 3"}) {
            const QString line = "arena battleship --games 10 --seed 1 --threads 1 --json --rules " + rules;
            const Command command(line + " --timeout 300" + bot);
            QCOMPARE(command.err, "");
            QVERIFY(command.json()["mean_shots"].toDouble() <
                    Command(line + " --level cadet").json()["mean_shots"].toDouble());
        }
    }

    void aFaultEndsTheRunWithTheGameTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("onGo");
        QTest::addColumn<QString>("cause");
        QTest::newRow("exception") << "1 / 0"
                                   << "ended with status 1 after saying \"ZeroDivisionError";
        QTest::newRow("crash") << "os.kill(os.getpid(), 9)"
                               << "crashed";
        QTest::newRow("hang") << "time.sleep(600)"
                              << "no reply within 2 s";
        QTest::newRow("blank flood") << "while True: print()"
                                     << "no reply within 2 s";
        QTest::newRow("stderr flood") << "while True: sys.stderr.write('x' * 999)"
                                      << "no reply within 2 s";
        QTest::newRow("long flood") << "while True: sys.stdout.write('x' * 999)"
                                    << "more than 4096 bytes";
        QTest::newRow("line flood") << "while True: sys.stdout.write('ok A1\\n' * 999)"
                                    << "more lines";
        QTest::newRow("nonsense") << "say('\\x1b[2Jhello')"
                                  << "\"?[2Jhello\": a reply starts with ok";
        QTest::newRow("refusal") << "say('error no idea')"
                                 << "\"error no idea\": it refused";
        QTest::newRow("no cell") << "say('ok')"
                                 << "expected one cell";
        QTest::newRow("not a cell") << "say('ok here')"
                                    << "is not a cell";
        QTest::newRow("off the board") << "say('ok K1')"
                                       << "off the board";
        QTest::newRow("twice") << "say('\\r\\n OK  a1\\r')"
                               << "already shot";
    }

    void aFaultEndsTheRunWithTheGameTheLineAndTheCause()
    {
        QFETCH(QString, onGo);
        QFETCH(QString, cause);
        const QString bot = botOption("import os, sys, time\n"
                                      "def say(text): print(text, flush=True)\n"
                                      "for line in sys.stdin:\n"
                                      "    if line.strip() != 'go': say('ok'); continue\n"
                                      "    " +
                                      onGo + '\n');
        const QString patience = cause.contains("within") ? " --timeout 2" : " --timeout 300";
        const Command command("arena battleship --rules classic --games 3 --threads 1" + patience + bot);
        QCOMPARE(command.status, ExitStatus::BadInput);
        QCOMPARE(command.out, "");
        QCOMPARE(command.err.count('\n'), 1);
        // On a busy machine, a short patience can run out before the bot has started.
        const QString where = cause.contains("within") ? "game 1: asked" : "game 1: asked \"go\", ";
        QVERIFY2(command.err.contains(where) && command.err.contains(cause), qPrintable(command.err));
    }

    void aBotsChildrenEndWithTheArena_data()
    {
        QTest::addColumn<bool>("killed");
        QTest::newRow("the bot fails") << false;
        QTest::newRow("the arena is killed") << true;
    }

    void aBotsChildrenEndWithTheArena()
    {
#ifdef Q_OS_UNIX
        QFETCH(bool, killed);
        // The child holds a connection for as long as it lives.
        QLocalServer witness;
        QVERIFY(witness.listen(folder_.filePath("witness")));
        const QString bot = botOption(QString("import socket, subprocess, time\n"
                                              "link = socket.socket(socket.AF_UNIX)\n"
                                              "link.connect('%1')\n"
                                              "subprocess.Popen(['sleep', '90'], pass_fds=[link.fileno()])\n"
                                              "link.send(b'started')\n"
                                              "print('%2', flush=True)\n"
                                              "time.sleep(90)\n")
                                          .arg(witness.fullServerName(), killed ? "" : "nonsense"));
        QProcess arena;
        arena.start(GRIDFIRE_CLI,
                    QProcess::splitCommand("arena battleship --rules classic --games 1 --timeout 300" + bot));
        QVERIFY(witness.waitForNewConnection(60'000));
        QLocalSocket* link = witness.nextPendingConnection();
        QVERIFY(link->waitForReadyRead(60'000));
        if (killed)
            arena.kill();
        QVERIFY(arena.waitForFinished(60'000));
        QVERIFY(link->state() == QLocalSocket::UnconnectedState || link->waitForDisconnected());
#else
        QSKIP("Needs process groups");
#endif
    }

    void aMissingProgramIsNamed()
    {
        const Command command("arena battleship --rules classic --games 1 --engine no-such-gridfire-bot");
        QCOMPARE(command.status, ExitStatus::BadInput);
        QVERIFY(command.err.contains("cannot start the engine \"no-such-gridfire-bot\""));
    }
};

GRIDFIRE_SUITE(OutsideEngineTest)

} // namespace gridfire::cli

#include "outside_engine_test.moc"
