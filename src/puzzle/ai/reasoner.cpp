#include "puzzle/ai/reasoner.h"

#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

std::optional<Step> simplestStep(const Board& board, const Change& truth, Budget& budget)
{
    Situation situation(board, budget);
    std::optional<Step> step = findDirectly(situation, Grade::Hard, Wanted::Easiest);
    if (!step)
        step = supposeOneCell(board, truth, Grade::Medium, budget);
    if (!step)
        step = supposeOneCell(board, truth, Grade::Hard, budget);
    if (!step)
        step = splitIntoCases(situation);
    if (!step)
        step = supposeTwoDeep(board, truth, budget);
    // A search that was cut off may have missed something simpler.
    return budget.exhausted() || (step && isDeadEnd(step->rule)) ? std::nullopt : step;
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
    for (Board board(layout); !board.unknown().empty();) {
        const std::optional<Step> step = simplestStep(board, truth, budget);
        if (!step)
            return std::nullopt;
        board.mark(step->decided);
        explanation.grade = std::max(explanation.grade, gradeOf(step->rule));
        explanation.steps.push_back(*step);
    }
    return explanation;
}

Grade gradeOf(const Puzzle& puzzle)
{
    const Layout layout(puzzle);
    Budget budget;
    for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
        if (follow(Board(layout), {}, grade, budget).outcome.cells().holds(layout.all))
            return grade;
    }
    return Grade::Expert;
}

std::vector<Cell> wrongMarks(const Marks& marks, const Solution& solution)
{
    const Marks right = marksOf(marks.size(), solution);
    return filtered(marks.size().cells(),
                    [&](Cell cell) { return marks[cell] != Mark::Unknown && marks[cell] != right[cell]; });
}

std::optional<Step> nextStep(const Puzzle& puzzle, const Solution& solution, const Marks& marks,
                             Budget budget)
{
    const Layout layout(puzzle);
    return simplestStep(Board(layout, marks), truthOf(layout, solution), budget);
}

} // namespace gridfire::puzzle
