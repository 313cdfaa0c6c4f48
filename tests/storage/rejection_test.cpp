#include "games.h"
#include "record/codec.h"
#include "support/suite.h"

namespace gridfire::storage {

class RejectionTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<ReadCause>("cause");
        QTest::addColumn<int>("move");
        QTest::addColumn<QString>("message");
    }

    /// A row for `text` with the first `from` changed to `to`.
    static void edit(QByteArray text, const QByteArray& from, const QByteArray& to, ReadCause cause,
                     const char* message, int move = 0)
    {
        const qsizetype at = text.indexOf(from);
        QVERIFY2(at >= 0, from.constData());
        QTest::addRow("%s -> %s", from.constData(), to.left(40).constData())
            << text.replace(at, from.size(), to) << cause << move << message;
    }

    static void addFileRows(const QByteArray& good)
    {
        const auto add = [](const char* name, const QByteArray& bytes, ReadCause cause, const char* message) {
            QTest::newRow(name) << bytes << cause << 0 << message;
        };
        add("empty", "", ReadCause::Empty, "empty");
        add("only a mark", "\xEF\xBB\xBF\r\n", ReadCause::Empty, "empty");
        add("a picture", "\x89PNG\r\n", ReadCause::NotARecord, "not a Gridfire record");
        add("other JSON", "[1, 2]", ReadCause::NotARecord, "not a Gridfire record");
        add("deep", "{\"a\":" + QByteArray(100'000, '['), ReadCause::TooDeep, "too deep");
        add("large", good.leftJustified(kMaxRecordBytes + 1), ReadCause::TooLarge, "8 MB");
        add("two records", good + good, ReadCause::NotJson, "not valid JSON");
        edit(good, "{", "", ReadCause::NotJson, "line 1: a record must begin with {");
        edit(good, "{", "Mine: {", ReadCause::NotJson, "must begin with {");
        edit(good, "false,", "false", ReadCause::NotJson, "line 3: a comma or a closing bracket is missing");
        edit(good, "\"version\": 3", "\"version\": 3,", ReadCause::NotJson, "remove the comma");
        edit(good, "\"battleship\"", "battleship", ReadCause::NotJson, "text outside quotes");
        edit(good, "\"game\"", "'game'", ReadCause::NotJson, "single quotes");
        edit(good, "\"battleship\"", "\"battleship\u201D", ReadCause::NotJson, "curly quotes");
        edit(good, "\"battleship\"", "\"battleship", ReadCause::NotJson, "a closing quote is missing");
        edit(good, "\"game\": ", "\"game\":\u00A0", ReadCause::NotJson, "no-break");
        edit(good, "\"width\"", R"("width": 6, "width")", ReadCause::BadField,
             "\"rules.width\": it is given twice");
        edit(good, "\"game\"", "\xE2\x80\x9Cgame\xE2\x80\x9D", ReadCause::NotJson, "curly quotes");
        edit(good, "\"gridfire\"", "\"chess\"", ReadCause::NotARecord, "format");
    }

    static void addHeaderRows(const QByteArray& good)
    {
        edit(good, "\"version\": 3", "\"version\": 4", ReadCause::TooNew, "version 4");
        edit(good, "\"version\": 3", "\"version\": 1e30", ReadCause::TooNew, "version 1e+30");
        edit(good, "\"version\": 3", R"("version": "1")", ReadCause::BadField, "version");
        edit(good, "\"revision\": 1", "\"revision\": 99", ReadCause::TooNew, "rules.revision 99");
        edit(good, "\"battleship\"", "\"go\"", ReadCause::BadField, "one of battleship, war");
        edit(good, R"("seed": "1")", R"("seed": "18446744073709551616")", ReadCause::BadField, "seed");
        edit(good, R"("seed": "1")", "\"seed\": 1e19", ReadCause::BadField, "seed");
        edit(good, R"("id": ")", R"("id": "x)", ReadCause::BadField, "UUID");
        edit(good, R"("started": ")", R"("started": "noon )", ReadCause::BadField, "started");
        edit(good, "\"assisted\": false", "\"assisted\": 0", ReadCause::BadField, "true or false");
        edit(good, "\"moves\"", "\"shots\"", ReadCause::BadField, "\"moves\": missing");
    }

    static void addBattleshipRows(const QByteArray& good)
    {
        edit(good, "\"width\": 5", "\"width\": 5.5", ReadCause::BadField, "rules.width");
        edit(good, "\"width\": 5", R"("width": "5")", ReadCause::BadField,
             R"(without quotes, not the string "5")");
        edit(good, "\"width\": 5", "\"width\": -5", ReadCause::BadField, "at least 0, not -5");
        edit(good, "A1h2", "\u04101h2", ReadCause::BadField, "(U+0410) is not a Latin letter");
        edit(good, "first A5 hit", "first \u04105 hit", ReadCause::BadMove, "(U+0410) is not a Latin letter",
             3);
        edit(good, "\"width\": 5", "\"width\": 21", ReadCause::BadRules, "5 to 20");
        edit(good, "\"sailor\"", "\"pirate\"", ReadCause::BadField, "seats.second");
        edit(good, "A1h2", "A1x2", ReadCause::BadField, "setup.fleets.first[0]");
        edit(good, "A1h2", "E1h2", ReadCause::BadSetup, "off the board");
        edit(good, "A5h2", "A5h3", ReadCause::BadSetup, "setup.fleets.second");
        edit(good, "\"A1h2\"", "null", ReadCause::BadSetup, "dock");
        edit(good, R"("salt": "0)", R"("salt": "g)", ReadCause::BadField, "hexadecimal");
        edit(good, "\"ship_weights\": [", R"("ship_weights": ["1 2")", ReadCause::BadField, "each row");
        edit(good, "\"notes\": {", R"("notes": {"F1": "ship")", ReadCause::BadField, "notes");

        edit(good, "\"placing\": false", "\"placing\": true", ReadCause::IllegalMove, "not begun", 1);
        edit(good, "second A2 miss", "first C3 miss", ReadCause::IllegalMove, "other seat's turn", 2);
        edit(good, "first A5 hit", "first A2 miss", ReadCause::IllegalMove, "already shot", 3);
        edit(good, "first A5 hit", "first F1", ReadCause::IllegalMove, "off the board", 3);
        edit(good, "first A5 hit", "first A5 miss", ReadCause::IllegalMove, "answers hit", 3);
        edit(good, "B5 sunk\"", R"(B5 sunk", "second C3")", ReadCause::IllegalMove, "game is over", 6);
        edit(good, "first A5 hit", "fire\\n%2\\u001b", ReadCause::BadMove, "move 3 (\"fire %2?\")", 3);
        edit(good, "\"first A5 hit\"", "17", ReadCause::BadMove, "a string", 3);
    }

    static void addWarRows(const QByteArray& good)
    {
        edit(good, "...M.FFF..", "...M.FFF.", ReadCause::BadSetup, "10 rows");
        edit(good, "...M.FFF..", ".....FFF..", ReadCause::BadSetup, "symmetric");
        edit(good, "\"centre\": true", R"("centre": false, "center": true)", ReadCause::BadField,
             "given twice");
        edit(good, R"("to": "H8")", R"("to": "Z8")", ReadCause::BadField, "standing_orders[0].to");
        edit(good, "\"moves\": [", R"("moves": ["end",)", ReadCause::IllegalMove, "chance", 1);
        edit(good, "\"moves\": [", R"("moves": ["chance fog", "build tank E5",)", ReadCause::IllegalMove,
             "base", 2);
        edit(good, "\"moves\": [", R"("moves": ["build castle A1",)", ReadCause::BadMove, "castle", 1);
        edit(good, "\"moves\": [", "\"moves\": [" + QByteArray("\"end\",").repeated(kMaxMoves),
             ReadCause::TooManyMoves, "too many moves");
    }

private slots:
    void namesTheCause_data()
    {
        addColumns();
        const QByteArray good = encode(quickWin(1));
        addFileRows(good);
        addHeaderRows(good);
        addBattleshipRows(good);
        addWarRows(fileBytes(samplePath("war-v1")));
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const auto record = decode(bytes);
        QVERIFY(!record);
        const QString text = describe(record.error());
        QVERIFY2(text.contains(message) && !text.contains('\n'), qPrintable(text));
        QTEST(record.error().cause, "cause");
        QTEST(record.error().move, "move");
    }

    void aFileCutAnywhereIsCalledTruncated()
    {
        const QByteArray whole = encode(quickWin(1)).trimmed();
        for (qsizetype size = 1; size < whole.size(); ++size) {
            const auto record = decode(whole.left(size));
            QVERIFY2(!record && record.error().cause == ReadCause::Truncated, whole.left(size).constData());
        }
    }

    void aLostBracketIsTracedToTheLineThatOpenedIt()
    {
        const QByteArrayList lines = encode(quickWin(1)).trimmed().split('\n');
        std::vector<qsizetype> opened;
        for (qsizetype index = 1; index + 1 < lines.size(); ++index) {
            if (lines[index].endsWith('[') || lines[index].endsWith('{'))
                opened.push_back(index + 1);
            if (!lines[index].trimmed().startsWith(']') && !lines[index].trimmed().startsWith('}'))
                continue;
            QByteArrayList edited = lines;
            edited[index].replace("]", "").replace("}", "");
            QCOMPARE(describe(decode(edited.join('\n')).error()),
                     QString("not valid JSON at line %1: the bracket that opens there is never closed")
                         .arg(opened.back()));
            opened.pop_back();
        }
        QVERIFY(describe(decode(lines.first(lines.size() - 1).join('\n')).error())
                    .contains(QString("ends at line %1,").arg(lines.size() - 1)));
    }

    void aFileOfExactlyTheLimitOpens()
    {
        QVERIFY(decode(encode(quickWin()).leftJustified(kMaxRecordBytes)).ok());
    }
};

GRIDFIRE_SUITE(RejectionTest)

} // namespace gridfire::storage

#include "rejection_test.moc"
