#include "command.h"
#include "support/release_samples.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace gridfire::cli {

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void showPrintsAllThatItDid()
    {
        const QJsonObject printed = test::jsonIn(test::releaseSample("show.json")).object();
        QCOMPARE(printed.size(), 10);
        for (const QString& file : printed.keys()) {
            const Command command("show --json \"" + test::releaseSample(file) + '"');
            QCOMPARE(command.err, "");
            QCOMPARE(test::whatChanged(printed[file], command.json(), file), "");
        }
    }

    void theEngineAnswersAsItDid()
    {
        QFile exchange(test::releaseSample("engine.txt"));
        QVERIFY(exchange.open(QIODevice::ReadOnly | QIODevice::Text));
        std::stringstream commands;
        QStringList replies;
        for (const QString& line : QString::fromUtf8(exchange.readAll()).split('\n')) {
            if (line.startsWith("> "))
                commands << line.mid(2).toStdString() << '\n';
            else
                replies << line;
        }
        std::ostringstream output;
        QCOMPARE(run({"engine"}, {commands, output, output}), ExitStatus::Done);
        QCOMPARE(QString::fromStdString(output.str()).split('\n'), replies);
    }

    void aSeedGivesTheSameArenaGame_data() { test::addSignatureRows("arena-signatures.json"); }

    void aSeedGivesTheSameArenaGame()
    {
        QFETCH(QString, arguments);
        QFETCH(QJsonObject, released);
        const QTemporaryDir folder;
        QCOMPARE(Command("arena " + arguments + " --games 1 --save \"" + folder.path() + '"').err, "");
        const QJsonDocument record =
            test::jsonIn(folder.filePath(QDir(folder.path()).entryList(QDir::Files).value(0)));
        QCOMPARE(record["version"], 1);
        test::compareWithSignature(record, released);
    }
};

GRIDFIRE_SUITE(ReleaseTest)

} // namespace gridfire::cli

#include "release_test.moc"
