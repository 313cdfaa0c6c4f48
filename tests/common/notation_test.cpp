#include "common/names.h"
#include "common/text.h"
#include "support/suite.h"

namespace gridfire {

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void everyCellReadsBack()
    {
        QCOMPARE(toText({9, 9}), "J10");
        for (const Cell cell : BoardSize{20, 20}.cells())
            QCOMPARE(parseCell(toText(cell)), cell);
    }

    void cellsReadAsPeopleTypeThem()
    {
        for (const char* text : {"B7", "b7", " b7\r\n", "B 7", "b07"})
            QVERIFY2((parseCell(text) == Cell{1, 6}), text);
    }

    void otherTextIsNoCell()
    {
        for (const char* text : {"", "B", "7", "7B", "B0", "B-1", "B7x", "BB7", "B99999999999", "Б7"})
            QVERIFY2(!parseCell(text), text);
    }

    void namesIgnoreCaseAndBlanks()
    {
        enum class Side { Port, Starboard };
        constexpr Names<Side, 2> names{{"port", "starboard"}};
        QVERIFY(names.parse(" StarBoard\n") == Side::Starboard);
        QVERIFY(!names.parse("star"));
        QCOMPARE(names.list(), "port, starboard");
    }
};

GRIDFIRE_SUITE(NotationTest)

} // namespace gridfire

#include "notation_test.moc"
