#include "puzzle/ai/reasoner.h"

#include "puzzle/ai/chain.h"
#include "puzzle/ai/suppositions.h"
#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

std::optional<Finding> simplestFinding(const Board& board, const Change& truth, Budget& budget)
{
    Situation situation(board, budget);
    std::optional<Finding> finding = findDirectly(situation, Grade::Hard, Wanted::Easiest);
    if (!finding)
        finding = supposeOneCell(situation, truth, Grade::Medium);
    if (!finding)
        finding = supposeOneCell(situation, truth, Grade::Hard);
    if (!finding)
        finding = splitIntoCases(situation);
    if (!finding)
        finding = supposeTwoDeep(situation, truth);
    // A search that was cut off may have missed something simpler.
    return budget.exhausted() ? std::nullopt : finding;
}

Change truthOf(const Layout& layout, const Solution& solution)
{
    return Board(layout, marksOf(layout.puzzle.size(), solution)).marked();
}

} // namespace

std::optional<Explanation> explain(const Puzzle& puzzle, const Solution& solution, Budget budget)
{
    const Layout layout(puzzle);
    const Change truth = truthOf(layout, solution);
    Explanation explanation;
    for (Board board(layout, startingMarks(puzzle)); !board.unknown().empty();) {
        const std::optional<Finding> finding = simplestFinding(board, truth, budget);
        if (!finding || isDeadEnd(finding->rule))
            return std::nullopt;
        board.mark(finding->change);
        explanation.grade = std::max(explanation.grade, gradeOf(finding->rule));
        explanation.steps.push_back(toStep(*finding));
    }
    return explanation;
}

Grade gradeOf(const Puzzle& puzzle)
{
    const Layout layout(puzzle);
    const Board start(layout, startingMarks(puzzle));
    Budget budget;
    for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
        if (follow(start, {}, grade, budget).known().holds(layout.all))
            return grade;
    }
    return Grade::Expert;
}

std::vector<Cell> wrongMarks(const Marks& marks, const Solution& solution)
{
    const Marks right = marksOf(marks.size(), solution);
    std::vector<Cell> cells = marks.size().cells();
    std::erase_if(cells,
                  [&](Cell cell) { return marks[cell] == Mark::Unknown || marks[cell] == right[cell]; });
    return cells;
}

std::optional<Step> nextStep(const Puzzle& puzzle, const Solution& solution, const Marks& marks,
                             Budget budget)
{
    const Layout layout(puzzle);
    const auto finding = simplestFinding(Board(layout, marks), truthOf(layout, solution), budget);
    if (!finding || isDeadEnd(finding->rule))
        return std::nullopt;
    return toStep(*finding);
}

} // namespace gridfire::puzzle
