#include "storage/disk/files.h"
#include "support/release_samples.h"
#include "support/suite.h"
#include "war/record/body.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace gridfire::cli {

/// Both sides of a network game that release 1.1.0 left unfinished have upgraded.
class UpgradeTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 300'000;

    /// A level takes the person's seat, and the host any free port. The file stays in its old format.
    static void copyForProgram(const QString& sample, const QString& path, const QString& level,
                               bool frontline)
    {
        QJsonObject record =
            test::jsonIn(test::secondReleaseSample("network/" + sample + ".gridfire")).object();
        if (frontline) // As that release wrote its Frontline. The moves are legal under both.
            record["rules"] =
                test::jsonIn(test::secondReleaseSample("data/unfinished/war.gridfire"))["rules"];
        QJsonObject seats = record["seats"].toObject();
        for (const QString seat : {"first", "second"})
            seats[seat] = seats[seat].toString().startsWith("remote") ? QString("remote-computer") : level;
        record["seats"] = seats;
        QString text = QJsonDocument(record).toJson();
        text.replace(QRegularExpression(R"("port": \d+)"), R"("port": 0)");
        QVERIFY(!storage::writeAtomically(path, text.toUtf8()));
    }

    static QJsonObject resultOf(QProcess& side)
    {
        side.waitForFinished(kPatienceMs);
        return QJsonDocument::fromJson(side.readAllStandardOutput().trimmed().split('\n').last()).object();
    }

private slots:
    void theGameGoesOnToAVerifiedEnd_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("level");
        for (const char* program : {"cli", "window"}) {
            QTest::addRow("%s-battleship", program) << "battleship"
                                                    << "sailor";
            QTest::addRow("%s-war", program) << "war"
                                             << "major";
        }
        QTest::addRow("window-war, as Frontline") << "war"
                                                  << "major";
    }

    void theGameGoesOnToAVerifiedEnd()
    {
        QFETCH(QString, game);
        QFETCH(QString, level);
        const QTemporaryDir folder;
        const QString sample = QString(QTest::currentDataTag()).section(',', 0, 0);
        const bool frontline = sample != QTest::currentDataTag();
        copyForProgram(sample + "-host", folder.filePath("host"), level, frontline);
        // Two equal armies could fight until the draw.
        copyForProgram(sample + "-guest", folder.filePath("guest"),
                       game == "war" ? QString("recruit") : level, frontline);
        const storage::Record before = *storage::readRecord(folder.filePath("host"));

        QProcess host;
        host.start(GRIDFIRE_CLI, {"host", "--game", game, "--level", level, "--address", "127.0.0.1",
                                  "--save", folder.filePath("host")});
        QVERIFY2(host.waitForReadyRead(kPatienceMs), host.readAllStandardError().constData());
        QProcess guest;
        guest.start(GRIDFIRE_CLI, {"join", QString::fromUtf8(host.readLine()).trimmed(), "--save",
                                   folder.filePath("guest")});
        const QJsonObject guestResult = resultOf(guest);
        QVERIFY2(guestResult["verified"].toBool(), guest.readAllStandardError().constData());
        const QJsonObject hostResult = resultOf(host);
        QVERIFY2(hostResult["verified"].toBool(), host.readAllStandardError().constData());
        QCOMPARE(hostResult["moves"], guestResult["moves"]);

        QVERIFY(continues(*storage::readRecord(folder.filePath("host")), before));
        const QJsonDocument saved = test::jsonIn(folder.filePath("guest"));
        QCOMPARE(saved["version"], 3);
        if (frontline) {
            const storage::Record ended = *storage::readRecord(folder.filePath("guest"));
            QVERIFY(ended.body.as<storage::WarBody>().setup.rules == war::kFirstFrontlineRules);
        }
        QCOMPARE(saved["moves"].toArray().size(), guestResult["moves"].toInt());
    }
};

GRIDFIRE_SUITE(UpgradeTest)

} // namespace gridfire::cli

#include "upgrade_test.moc"
