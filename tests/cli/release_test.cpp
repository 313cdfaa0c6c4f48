#include "battleship/ai/shooter.h"
#include "battleship/record/body.h"
#include "command.h"
#include "common/text.h"
#include "storage/disk/files.h"
#include "support/battleship_game.h"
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

    void showPrintsAllThatTheSecondReleaseDidButSecrets()
    {
        const QJsonObject printed = test::jsonIn(test::secondReleaseSample("show.json")).object();
        QCOMPARE(printed.size(), 14);
        for (const QString& file : printed.keys()) {
            const Command command("show --json --reveal \"" + test::secondReleaseSample(file) + '"');
            QCOMPARE(command.err, "");
            QJsonObject expected = printed[file].toObject();
            if (file.startsWith("network/") || file.startsWith("data/unfinished/")) {
                expected["hidden"] = true;
                expected["seed"] = QJsonValue();
                expected.remove("position");
            } else if (file == "arena-draw.gridfire") {
                expected["over"] = true;
                expected["to_move"] = QJsonValue();
            }
            QCOMPARE(test::whatChanged(expected, command.json(), file), "");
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
        QCOMPARE(run({"engine"}, {commands, output, output}, allGameCommands()), ExitStatus::Done);
        QStringList now = QString::fromStdString(output.str()).split('\n');
        QCOMPARE(now.size(), replies.size());
        // But for the admiral's fleets.
        for (const char* fleet : {"ok J7v4 ", "ok D5v5 "}) {
            const auto line = replies.indexOf(replies.filter(fleet).value(0));
            QVERIFY(battleship::parseFleet(now.at(line).mid(3).toStdString()));
            now[line] = replies[line];
        }
        QCOMPARE(now, replies);
    }

    void theAdmiralShootsAsItDid_data()
    {
        test::addSignatureRows("arena-signatures.json", test::Signatures::OfAdmiral);
    }

    void theAdmiralShootsAsItDid()
    {
        QFETCH(QString, arguments);
        QFETCH(QJsonObject, released);
        // A game's seed and rules do not depend on who plays it.
        const QTemporaryDir folder;
        QCOMPARE(Command("arena " + arguments.replace("admiral", "cadet") + " --games 1 --save \"" +
                         folder.path() + '"')
                     .err,
                 "");
        const storage::Record record =
            *storage::readRecord(folder.filePath(QDir(folder.path()).entryList(QDir::Files).value(0)));
        battleship::OddsCache cache;
        for (const auto& [seat, enemy] : {std::pair("first", "second"), {"second", "first"}}) {
            const auto fleet = battleship::parseFleet(released[enemy].toString().toStdString()).value();
            battleship::HitMap map(record.body.as<storage::BattleshipBody>().rules);
            for (const QString& move : released["moves"].toString().split(", ").filter(seat)) {
                const Cell cell =
                    chooseShot(battleship::Level::Admiral, map, record.header.seed, {}, cache).value();
                QCOMPARE(QString::fromStdString(toText(cell)), move.section(' ', 1, 1));
                map.record(answerShot(fleet, map, cell));
            }
            QVERIFY(!map.shots().empty());
        }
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
        QCOMPARE(record["version"], 3);
        test::compareWithSignature(record, released);
    }
};

GRIDFIRE_SUITE(ReleaseTest)

} // namespace gridfire::cli

#include "release_test.moc"
