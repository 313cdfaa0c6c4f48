#include "common/text.h"
#include "puzzle/rules/progress.h"
#include "samples.h"
#include "support/suite.h"

namespace gridfire::puzzle {

class PuzzleProgressTest : public QObject {
    Q_OBJECT

    static Marks marksWith(std::string_view ships, std::string_view water)
    {
        Marks marks = startingMarks(puzzleFrom(kSmallOne));
        for (const std::string_view cell : splitWords(ships))
            marks[parseCell(cell).value()] = Mark::Ship;
        for (const std::string_view cell : splitWords(water))
            marks[parseCell(cell).value()] = Mark::Water;
        return marks;
    }

    static Progress marked(std::string_view ships, std::string_view water = {})
    {
        return progressOf(puzzleFrom(kSmallOne), marksWith(ships, water));
    }

    static bool shows(const Progress& progress, Breach::Kind kind)
    {
        return std::ranges::count(progress.breaches, kind, &Breach::kind) > 0;
    }

private slots:
    void piecesTakeTheirShapes()
    {
        QCOMPARE((marked("B1").pieces[{1, 0}]), Piece::Part);
        QCOMPARE((marked("B1", "C1").pieces[{1, 0}]), Piece::Right);
        QCOMPARE((marked("B1 C1").pieces[{1, 0}]), Piece::Middle);
        QCOMPARE((marked("B1 C1").pieces[{2, 0}]), Piece::Right);
        QCOMPARE((marked("E1", "D1").pieces[{4, 0}]), Piece::Part);
        QCOMPARE((marked("E1", "D1 E2").pieces[{4, 0}]), Piece::Boat);
        QCOMPARE((marked("A3 A4", "A2").pieces[{0, 2}]), Piece::Top);
    }

    void wholeShipsAreTickedOff()
    {
        QVERIFY(marked("").found == (std::vector{false, false, true, false}));
        QVERIFY(marked("B1", "C1").found == (std::vector{false, true, true, false}));
        QVERIFY(marked("B1 C1").whole == (std::vector<Ship>{{{0, 0}, Direction::Across, 3}, {{4, 4}}}));
    }

    void totalsAreTallied()
    {
        const auto tally = [](Line line) {
            return tallyOf(puzzleFrom(kSmallOne), marksWith("C2", "B1 C1"), line);
        };
        const std::array rows{Tally::Starved, Tally::Exceeded, Tally::Open, Tally::Open, Tally::Met};
        for (int row = 0; row < std::ssize(rows); ++row)
            QCOMPARE(tally({Direction::Across, row}), rows[row]);
        QCOMPARE(tally({Direction::Down, 2}), Tally::Met);
    }

    void brokenRulesShow()
    {
        QVERIFY(marked("B1").breaches.empty());
        QVERIFY(shows(marked("B2"), Breach::Kind::Touching));
        QVERIFY(shows(marked("", "B1"), Breach::Kind::WrongShape));
        QVERIFY(shows(marked("E4"), Breach::Kind::WrongShape));
        QVERIFY(shows(marked("B1 C1 D1"), Breach::Kind::TooLong));
        QVERIFY(shows(marked("E1 A5", "D1 E2 A4 B5"), Breach::Kind::TooMany));
    }

    void itIsSolvedWithoutItsWater()
    {
        QVERIFY(!marked("B1 C1 E1 A3").solved);
        QVERIFY(!marked("B1 C1 E1 A3 A4 C3").solved);
        const Progress progress = marked("B1 C1 E1 A3 A4");
        QVERIFY(progress.solved);
        QCOMPARE(progress.whole.size(), 4U);
    }
};

GRIDFIRE_SUITE(PuzzleProgressTest)

} // namespace gridfire::puzzle

#include "progress_test.moc"
