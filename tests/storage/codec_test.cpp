#include "battleship/record/body.h"
#include "games.h"
#include "record/codec.h"
#include "storage/disk/files.h"
#include "support/battleship_record.h"
#include "support/suite.h"
#include "war/record/body.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace gridfire::storage {

class CodecTest : public QObject {
    Q_OBJECT

    static QByteArray encodedAs(const QByteArray& utf8, QStringConverter::Encoding encoding, bool withMark)
    {
        QStringEncoder encoder(encoding,
                               withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
        return encoder(QString::fromUtf8(utf8));
    }

    static QString problemWith(const Result<Record, ReadError>& record)
    {
        return record ? QString() : describe(record.error());
    }

    static void verifyRoundTrip(const Record& record)
    {
        const auto read = decode(encode(record));
        QCOMPARE(problemWith(read), "");
        QVERIFY2(*read == record, encode(record).constData());
    }

private slots:
    void battleshipRoundTrips()
    {
        for (std::uint64_t seed = 0; seed < 150 && !QTest::currentTestFailed(); ++seed)
            verifyRoundTrip(randomBattleship(seed));
    }

    void warRoundTrips()
    {
        for (int seed = 0; seed < 24 && !QTest::currentTestFailed(); ++seed)
            verifyRoundTrip(randomWar(seed, seed));
    }

    void aLoadedWarIsTheUnbrokenGame()
    {
        const Record whole = randomWar(3, 12);
        const auto& body = whole.body.as<WarBody>();
        const int half = whole.moveCount() / 2;
        war::Game resumed = replay(decode(encode(cutTo(whole, half)))->body.as<WarBody>());
        for (int move = half; move < whole.moveCount(); ++move)
            QVERIFY(resumed.apply(body.moves[move]).ok());
        QVERIFY(resumed.state() == replay(body).state());
    }

    void theLargestSeedIsExact()
    {
        Record record = quickWin();
        record.header.seed = Seed{UINT64_MAX};
        verifyRoundTrip(record);
    }

    void readsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::addColumn<QByteArray>("saved");
        for (const char* sample : {"battleship-v1", "war-v1"}) {
            const QByteArray text = fileBytes(samplePath(sample));
            const auto add = [&](const char* how, const QByteArray& saved) {
                QTest::addRow("%s, %s", sample, how) << text << saved;
            };
            add("CRLF", QByteArray(text).replace("\n", "\r\n"));
            add("tabs and blank lines", "\n\n" + QByteArray(text).replace("    ", "\t") + "\n \n");
            add("one line", QJsonDocument::fromJson(text).toJson(QJsonDocument::Compact));
            add("lower case", text.toLower().replace("09t", "09T").replace("0z", "0Z"));
            add("loose moves",
                QByteArray(text).replace("\"first ", "\" FIRST  ").replace("\"move ", "\"Move\xC2\xA0"));
            add("comments", "// Mine\n{ /* \"moves\": [] */" + text.mid(1) + "// The end");
            add("unknown keys", R"({"comment": [{"by": "Zoë"}],)" + text.mid(1));
            add("UTF-8 with a mark", encodedAs(text, QStringConverter::Utf8, true));
            add("UTF-16LE", encodedAs(text, QStringConverter::Utf16LE, true));
            add("UTF-16BE", encodedAs(text, QStringConverter::Utf16BE, true));
            for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                                        QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
                const QByteArray name = QStringConverter::nameForEncoding(encoding);
                add(name + " with no mark", encodedAs(text, encoding, false));
                add(name + " with no mark, after a blank line", encodedAs("\r\n" + text, encoding, false));
            }
            add("loose keys and names", QByteArray(text)
                                            .replace("centre", "center")
                                            .replace("\"moves", "\"Moves")
                                            .replace("last_move", "lastMove")
                                            .replace("standing_orders", "standing orders")
                                            .replace("again-on-hit", "Again on hit"));
            add("UTF-32LE", encodedAs(text, QStringConverter::Utf32LE, true));
        }
    }

    void readsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, original);
        QFETCH(QByteArray, saved);
        const auto read = decode(saved);
        QCOMPARE(problemWith(read), "");
        QVERIFY(*read == *decode(original));
    }

    void armorIsArmour()
    {
        const QByteArray text = fileBytes(samplePath("surrender-v1"));
        QVERIFY(text.contains("armour"));
        QVERIFY(*decode(QByteArray(text).replace("armour", "Armor")) == *decode(text));
    }

    void aRecordWithNoIdIsTheSameGameHoweverItWasSaved()
    {
        const QByteArray text = encode(quickWin()).replace("\"id\"", "\"was\"");
        QCOMPARE(decode(QByteArray(text).replace("\n", "\r\n"))->header.id, decode(text)->header.id);
    }

    void theShortestRecordThatAPersonCanWrite()
    {
        const auto record = decode(R"({"format": "gridfire", "version": 1, "game": "battleship", "seed": 7,
            "rules": {"revision": 1, "width": 5, "height": 5, "fleet": [2], "contact": "touch", "turn": "again-on-hit"},
            "seats": {"first": "person", "second": "sailor"},
            "setup": {"starter": "first", "fleets": {"first": ["A1h2"], "second": ["A5h2"]}},
            "moves": ["first A5", "first B5 dead"]})");
        QCOMPARE(problemWith(record), "");
        QVERIFY(isOver(*record));
        QVERIFY(!record->header.id.isNull());
        verifyRoundTrip(*record);
    }

    // The samples are never rewritten: every later version must still read them.
    void version1Battleship()
    {
        const auto record = readRecord(samplePath("battleship-v1"));
        QCOMPARE(problemWith(record), "");
        const auto& body = record->body.as<BattleshipBody>();
        QCOMPARE(record->header.seed, Seed{1958456026540932344});
        QCOMPARE(record->header.started.msecsTo(record->header.lastMove), 750'250);
        QCOMPARE(body.rules, battleship::russianRules());
        QCOMPARE(skillOf<battleship::Level>(record->seats.second), battleship::Level::Captain);
        QCOMPARE((body.habits.ships[{9, 4}]), 180);
        QCOMPARE(body.notes.first.at({2, 3}), battleship::Note::Ship);
        QCOMPARE(record->moveCount(), 102);
        QCOMPARE(replay(body)->winner(), Seat::First);
    }

    void version1Placement()
    {
        const auto record = readRecord(samplePath("placing-v1"));
        QCOMPARE(problemWith(record), "");
        const auto& body = record->body.as<BattleshipBody>();
        QVERIFY(!replay(body));
        QCOMPARE(std::ranges::count(body.fleets.first, std::optional<battleship::Ship>()), 7);
    }

    void version1WarWithAnUpgradeAndASurrender()
    {
        const auto record = readRecord(samplePath("surrender-v1"));
        QCOMPARE(problemWith(record), "");
        const war::Game game = replay(record->body.as<WarBody>());
        QCOMPARE(game.state().sides.second.units.at(0).hp, 125);
        QVERIFY(game.outcome() == (war::Outcome{Seat::Second, war::Ending::Surrender}));
    }

    void version1War()
    {
        const auto record = readRecord(samplePath("war-v1"));
        QCOMPARE(problemWith(record), "");
        const auto& body = record->body.as<WarBody>();
        const war::Game game = replay(body);
        QVERIFY(record->header.assisted);
        QCOMPARE(body.standingOrders.first.at(war::UnitId{3}).to, (Cell{7, 7}));
        QCOMPARE(game.round(), 24);
        QCOMPARE(game.state().sides.first.resources, 220);
        QVERIFY(game.outcome() == (war::Outcome{Seat::First, war::Ending::BaseDestroyed}));
    }
};

GRIDFIRE_SUITE(CodecTest)

} // namespace gridfire::storage

#include "codec_test.moc"
