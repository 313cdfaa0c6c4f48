#include "puzzle/rules/code.h"
#include "samples.h"
#include "support/suite.h"

namespace gridfire::puzzle {

class PuzzleTextTest : public QObject {
    Q_OBJECT

    static std::string edited(const QString& from, const QString& to)
    {
        return QString::fromUtf8(kSmallOne.data()).replace(from, to).toStdString();
    }

    static Puzzle untitled(std::string_view text)
    {
        Puzzle puzzle = puzzleFrom(text);
        puzzle.title.clear();
        return puzzle;
    }

private slots:
    void readsAndWritesTheText()
    {
        const Puzzle puzzle = puzzleFrom(kSmallOne);
        QCOMPARE(puzzle.title, "A small one");
        QVERIFY(puzzle.fleet == (std::vector{3, 2, 1, 1}));
        QVERIFY(puzzle.rows == (std::vector<Total>{4, 0, {}, 1, 1}));
        QVERIFY(puzzle.columns == (std::vector<Total>{3, 1, 1, 0, 2}));
        QCOMPARE((puzzle.given[{2, 3}]), Piece::Water);
        QCOMPARE(toText(puzzle), kSmallOne);
        QCOMPARE(readPuzzles(toText(puzzle) + '\n' + toText(puzzle) + toCode(puzzle))->size(), 3U);
    }

    void readsEveryWayToTypeIt()
    {
        const std::vector<std::string> forms{edited("\n", "\r\n"),
                                             edited("\n", "\r"),
                                             edited("\n", ",,\n\n"),
                                             edited(" ", "\t"),
                                             edited(" ", ","),
                                             edited(" ", ";"),
                                             edited(" ", "\u00A0"),
                                             edited(" o", " O"),
                                             edited("fleet 3 2 1 1", "FLEET: 1, 3, 1, 2"),
                                             edited("title A small one\n", ""),
                                             "\xEF\xBB\xBF" + std::string(kSmallOne),
                                             "fleet 3 2 1 1\n<....4\n.....0\n.....?\n..~..1\n....o1\n31102"};
        for (const std::string& form : forms)
            QVERIFY2(readPuzzles(form) && untitled(form) == untitled(kSmallOne), form.c_str());
    }

    void refusalsNameTheLineAndTheCause()
    {
        using Cause = ReadError::Kind;
        const std::vector<std::tuple<std::string, Cause, int>> refused{
            {" \n", Cause::NoPuzzle, 0},
            {std::string(kMaxTextBytes + 1, ' '), Cause::TooLong, 0},
            {std::string("t\0i\0", 4), Cause::NotText, 0},
            {edited("small", QString(300, 'a')), Cause::TitleTooLong, 1},
            {edited("fleet 3 2 1 1\n", ""), Cause::NoFleet, 2},
            {edited("fleet 3", "fleet 0"), Cause::BadLength, 2},
            {edited("fleet", "fleet" + QString(" 1").repeated(61)), Cause::TooManyShips, 2},
            {edited("~", "≈"), Cause::BadCell, 6},
            {edited("  ?", ""), Cause::NoRowTotal, 5},
            {edited("?", "99999999999"), Cause::BadTotal, 5},
            {edited("~", "~ ~"), Cause::UnevenRow, 6},
            {edited("<", QString(12, '.')), Cause::BadWidth, 3},
            {edited("3 1 1 0", QString("..... 0\n").repeated(11) + "3 1 1 0"), Cause::BadHeight, 19},
            {edited("3 1 1 0 2\n", ""), Cause::NoColumnTotals, 7},
            {edited("0 2", "0"), Cause::ColumnCount, 8},
            {"gridfire:puzzle/55", Cause::BadCode, 1}};
        for (const auto& [text, kind, line] : refused) {
            const auto read = readPuzzles(text);
            QVERIFY(!read);
            QCOMPARE(read.error().kind, kind);
            QCOMPARE(read.error().line, line);
        }
        QCOMPARE(readPuzzles(edited("~", "≈")).error().word, "≈");
    }

    void aCodeIsFoundInAChat()
    {
        const Puzzle puzzle = untitled(kSmallOne);
        const std::string code = toCode(puzzle);
        QVERIFY(findCode("Try this (" + code + "), it took me ages!") == puzzle);
        QVERIFY(findCode(QByteArray::fromStdString(code).toUpper().toStdString()) == puzzle);
        QVERIFY(!findCode("no code here"));

        Puzzle largest{.fleet = std::vector(kMaxShips, 1),
                       .given = Grid<Piece>({kMaxSide, kMaxSide}, Piece::Part),
                       .rows = std::vector<Total>(kMaxSide, kMaxSide),
                       .columns = std::vector<Total>(kMaxSide)};
        QVERIFY(findCode(toCode(largest)) == largest);
        QVERIFY(puzzleFrom(toText(largest)) == largest);
    }

    void aDamagedCodeIsRefused()
    {
        const std::string code = toCode(puzzleFrom(kSmallOne));
        for (std::size_t at = kCodePrefix.size(); at < code.size(); ++at) {
            std::string mistyped = code;
            mistyped[at] = code[at] == '1' ? '2' : '1';
            QVERIFY(!findCode(mistyped));
            QVERIFY(!findCode(code.substr(0, at)));
        }
    }
};

GRIDFIRE_SUITE(PuzzleTextTest)

} // namespace gridfire::puzzle

#include "text_test.moc"
