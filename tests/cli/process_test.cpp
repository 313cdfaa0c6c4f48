#include "support/suite.h"

#include <QProcess>

namespace gridfire::cli {

class ProcessTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 120'000;

private slots:
    void theEngineRepliesBeforeItsInputEnds()
    {
        QProcess engine;
        engine.start(GRIDFIRE_CLI, {"engine"});
        const auto ask = [&](const char* line) {
            engine.write(line);
            while (!engine.canReadLine() && engine.waitForReadyRead(kPatienceMs)) {
            }
            return engine.readLine().trimmed();
        };
        QCOMPARE(ask("rules classic\n"), "ok");
        QVERIFY(ask("odds\n").startsWith("ok exact 15046987768 1203741932 "));
        QVERIFY(ask("shot K1 miss\n").startsWith("error "));
        engine.closeWriteChannel();
        QVERIFY(engine.waitForFinished(kPatienceMs));
        QCOMPARE(engine.exitStatus(), QProcess::NormalExit);
        QCOMPARE(engine.exitCode(), 0);
        QCOMPARE(engine.readAllStandardError(), "");
    }

    void exitStatuses()
    {
        const auto statusOf = [](const QStringList& arguments) {
            QProcess process;
            process.start(GRIDFIRE_CLI, arguments);
            return process.waitForFinished(kPatienceMs) ? process.exitCode() : -1;
        };
        QCOMPARE(statusOf({"show", GRIDFIRE_SOURCE_DIR "/tests/storage/samples/war-v1.gridfire"}), 0);
        QCOMPARE(statusOf({"show", GRIDFIRE_SOURCE_DIR "/LICENSE"}), 1);
        QCOMPARE(statusOf({"--bogus"}), 2);
    }
};

GRIDFIRE_SUITE(ProcessTest)

} // namespace gridfire::cli

#include "process_test.moc"
