#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/ai/techniques.h"
#include "puzzle/rules/code.h"
#include "puzzle/rules/daily.h"
#include "support/suite.h"

#include <set>

namespace gridfire::puzzle {

class GeneratorTest : public QObject {
    Q_OBJECT

    static void checkMade(const Puzzle& puzzle, int side, Grade grade)
    {
        QVERIFY(puzzle.size() == (BoardSize{side, side}) && puzzle.fleet == blankPuzzle(side).fleet);
        const std::vector<Solution> solutions = *solve(puzzle);
        QCOMPARE(solutions.size(), 1U);
        const Explanation explanation = *explain(puzzle, solutions[0]);
        QCOMPARE(explanation.grade, grade);
        QCOMPARE(gradeOf(puzzle), grade);
        for (const Step& step : explanation.steps)
            QVERIFY(step.cases.empty() || (step.depth() == 1 && step.cases.size() == 1 &&
                                           std::ssize(step.cases[0].chain) <= kLongestChain));
        if (grade == Grade::Easy)
            return;
        const Layout layout(puzzle);
        const auto simpler = static_cast<Grade>(static_cast<int>(grade) - 1);
        Budget budget;
        QVERIFY(!follow(Board(layout, startingMarks(puzzle)), {}, simpler, budget)
                     .outcome.cells()
                     .holds(layout.all));
    }

    static constexpr std::chrono::sys_days kMonday = std::chrono::year(2027) / 1 / 4;

private slots:
    void puzzlesHaveOneSolutionAndNeedTheirGrade()
    {
        for (const int side : kSides) {
            for (const Grade grade : kGradeNames.values())
                checkMade(generate(side, grade, Seed{7}), side, grade);
        }
    }

    void theSeedChoosesThePuzzle()
    {
        QVERIFY(generate(6, Grade::Medium, Seed{1}) == generate(6, Grade::Medium, Seed{1}));
        QVERIFY(generate(6, Grade::Medium, Seed{1}) != generate(6, Grade::Medium, Seed{2}));
    }

    void theWeekRisesFromEasyToExpert()
    {
        QCOMPARE(dailyKind(kMonday).grade, Grade::Easy);
        QCOMPARE(dailyKind(kMonday + std::chrono::days(6)).grade, Grade::Expert);
        QVERIFY(std::ranges::is_sorted(kDailyWeek, {}, &Kind::grade));
        for (int day = 0; day < 14; ++day) {
            const auto date = kMonday + std::chrono::days(day);
            checkMade(dailyPuzzle(date), dailyKind(date).size.width, dailyKind(date).grade);
        }
    }

    // Players compare their times, so a date's puzzle may never change.
    void dailyPuzzlesArePinned()
    {
        const std::chrono::sys_days first = std::chrono::year(2024) / 1 / 1;
        const std::chrono::days cycle(kDailyWeeks * 7);
        std::set<std::string> codes;
        std::uint64_t hash = 0xCBF29CE484222325;
        for (auto date = first; date < first + cycle; date += std::chrono::days(1)) {
            for (const char sign : *codes.insert(toCode(dailyPuzzle(date))).first)
                hash = (hash ^ static_cast<unsigned char>(sign)) * 0x100000001B3;
        }
        QCOMPARE(toCode(dailyPuzzle(first)), "gridfire:puzzle/663301202103022213040303525135hp");
        QCOMPARE(std::ssize(codes), cycle.count());
        QCOMPARE(hash, std::uint64_t{8095056678160578497U});
        QVERIFY(dailyPuzzle(kMonday + cycle) == dailyPuzzle(kMonday));
        QVERIFY(dailyPuzzle(kMonday - 20 * cycle) == dailyPuzzle(kMonday));
    }
};

GRIDFIRE_SUITE(GeneratorTest)

} // namespace gridfire::puzzle

#include "generator_test.moc"
