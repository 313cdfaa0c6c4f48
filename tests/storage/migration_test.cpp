#include "games.h"
#include "record/codec.h"
#include "record/sealing.h"
#include "storage/disk/files.h"
#include "support/release_samples.h"
#include "support/suite.h"

#include <QDirIterator>

namespace gridfire::storage {

class MigrationTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return fileBytes(samplePath("release-1.1.0/" + name)); }

    static QJsonObject savedAgain(const QByteArray& old)
    {
        return unseal(QJsonDocument::fromJson(encode(*decode(old))).object());
    }

private slots:
    void aSavedGameOpensWhole_data()
    {
        QTest::addColumn<QString>("path");
        const QDir samples(GRIDFIRE_SOURCE_DIR "/tests/storage/samples");
        for (QDirIterator files(samples.path(), {"*.gridfire"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = files.next(); !path.endsWith("ford.gridfire"))
                QTest::newRow(qPrintable(samples.relativeFilePath(path))) << path;
        }
    }

    void aSavedGameOpensWhole()
    {
        QFETCH(QString, path);
        const auto record = readRecord(path);
        QVERIFY2(record.ok(), qPrintable(record ? QString() : describe(record.error())));
        QVERIFY(*decode(encode(*record)) == *record);

        QJsonObject old = test::jsonIn(path).object();
        const QJsonObject now = savedAgain(fileBytes(path));
        QCOMPARE(now["version"], 3);
        if (old.contains("plans"))
            old["seats"] = old.take("plans");
        // These have tests of their own.
        for (const char* key : {"version", "notes_by_seat", "standing_orders_by_seat", "network"})
            old.remove(key);
        QCOMPARE(test::whatChanged(old, now), "");
    }

    void aPlanSitsUnderItsOwnName()
    {
        const QJsonObject now = savedAgain(sample("arena-plans"));
        QCOMPARE(now["seats"].toObject(), (QJsonObject{{"first", "tanks"}, {"second", "turtle"}}));
        QVERIFY(!now.contains("plans"));
    }

    void eachOfTwoPeopleKeepsTheirOwnPlans()
    {
        QJsonObject battle = QJsonDocument::fromJson(sample("data/unfinished/battleship")).object();
        battle["notes_by_seat"] =
            QJsonObject{{"first", QJsonObject{{"A1", "ship"}}}, {"second", QJsonObject{{"B2", "water"}}}};
        const QJsonValue notes = savedAgain(QJsonDocument(battle).toJson());
        QCOMPARE(notes["notes_by_seat"]["first"]["A1"], "ship");
        QCOMPARE(notes["notes_by_seat"]["second"]["B2"], "water");

        QJsonObject war = QJsonDocument::fromJson(sample("data/unfinished/war")).object();
        const QJsonArray orders{QJsonObject{{"unit", 1}, {"to", "E5"}}};
        war["standing_orders_by_seat"] = QJsonObject{{"first", QJsonArray()}, {"second", orders}};
        war["rally_flag_by_seat"] = QJsonObject{{"first", "C3"}, {"second", QJsonValue()}};
        const QJsonValue plans = savedAgain(QJsonDocument(war).toJson());
        QCOMPARE(plans["standing_orders_by_seat"]["second"].toArray(), orders);
        QCOMPARE(plans["rally_flag_by_seat"]["first"], "C3");
    }

    void whatVersion1PassedOverIsStillPassedOver()
    {
        const QByteArray text = fileBytes(samplePath("war-v1"));
        const auto edited = decode(
            QByteArray(text).replace(R"("rules": {)", R"("Scenario": "mine", "rules": {"income": 1,)"));
        QVERIFY(edited && *edited == *decode(text));
    }

    void aNameThatWasCutThroughAnEmojiStillReads()
    {
        const auto record = decode(sample("data/unfinished/war").replace("Player 1", R"(Zoe \ud83d)"));
        QVERIFY(record && nameOf(record->seats.first).startsWith("Zoe"));
    }

    void aWarThatTheArenaDrewIsOver()
    {
        Record record = *decode(sample("arena-draw"));
        QVERIFY(isOver(record) && !canResume(record));
        QVERIFY(!isOver(cutTo(record, record.moveCount() - 1)));
        record.seats.first = Person{};
        QVERIFY(!isOver(record));
    }
};

GRIDFIRE_SUITE(MigrationTest)

} // namespace gridfire::storage

#include "migration_test.moc"
