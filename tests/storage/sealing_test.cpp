#include "games.h"
#include "record/codec.h"
#include "storage/disk/autosave.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "storage/disk/history_index.h"
#include "support/release_samples.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace gridfire::storage {

class SealingTest : public QObject {
    Q_OBJECT

    static Record sample(const QString& name) { return *readRecord(samplePath("release-1.1.0/" + name)); }

    static bool isSealed(const QByteArray& file)
    {
        return QJsonDocument::fromJson(file).object().keys() ==
               QStringList{"format", "game", "id", "last_move", "sealed", "seats", "started", "version"};
    }

private slots:
    void noFileOfAnUnfinishedGameBetweenPeopleIsPlain_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"data/unfinished/battleship", "data/unfinished/war",
                                 "network/window-battleship-host", "network/window-war-guest"})
            QTest::newRow(name) << name;
    }

    void noFileOfAnUnfinishedGameBetweenPeopleIsPlain()
    {
        QFETCH(QString, name);
        const Record record = sample(name);
        const QTemporaryDir root;
        const QString slot = root.filePath(name.contains("war") ? "unfinished/war.gridfire"
                                                                : "unfinished/battleship.gridfire");
        putFile(slot, fileBytes(samplePath("release-1.1.0/" + name)));
        Autosave autosave(root.path());
        autosave.save(autosave.resumeLatest().value());
        autosave.flush();
        QVERIFY(isSealed(fileBytes(slot)));
        QVERIFY(*readRecord(slot) == record);

        QVERIFY(!writeRecord(root.filePath("copy"), record));
        QVERIFY(isSealed(fileBytes(root.filePath("copy"))));

        autosave.retire(keyOf(record));
        autosave.flush();
        QVERIFY(isSealed(fileBytes(History(root.path()).games().at(0).path)));
        const HistoryIndex index = decodeIndex(fileBytes(root.filePath("history.index")));
        QCOMPARE(index.begin()->second.game.value().header.seed, Seed{});
    }

    void aGameThatAnOlderReleaseLeftIsSealedOnItsWayToTheHistory()
    {
        const QTemporaryDir root;
        putFile(root.filePath("unfinished/war.gridfire"),
                fileBytes(samplePath("release-1.1.0/data/unfinished/war")));
        Autosave autosave(root.path());
        const Record left = autosave.resumeLatest().value();
        autosave.retire(keyOf(left));
        autosave.flush();
        const QString kept = History(root.path()).games().at(0).path;
        QVERIFY(isSealed(fileBytes(kept)) && *readRecord(kept) == left);
    }

    void everyOtherGameIsPlain()
    {
        Record finished = quickWin();
        finished.seats = {Person{"Ada"}, Person{"Bob"}};
        for (const Record& record : {finished, cutTo(quickWin(), 1), sample("arena-plans")})
            QCOMPARE(QJsonDocument::fromJson(encode(record))["moves"].toArray().size(), record.moveCount());
    }

    void aDamagedSealIsNamed()
    {
        QJsonObject file = QJsonDocument::fromJson(encode(sample("data/unfinished/war"))).object();
        QJsonObject sealed = file["sealed"].toObject();
        for (const QString& box : {sealed["box"].toString().prepend("AAAA"), QString("")}) {
            sealed["box"] = box;
            file["sealed"] = sealed;
            const auto record = decode(QJsonDocument(file).toJson());
            QVERIFY(!record && record.error().detail == "sealed" &&
                    record.error().reason.contains("damaged"));
        }
    }
};

GRIDFIRE_SUITE(SealingTest)

} // namespace gridfire::storage

#include "sealing_test.moc"
