#include "puzzle/ai/reasoner.h"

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

Result<Explanation, Refusal> explain(const Puzzle& puzzle, const Solution& solution, Budget budget)
{
    const Layout layout(puzzle);
    const Change truth = truthOf(layout, solution);
    Explanation explanation;
    for (Board board(layout, startingMarks(puzzle)); !board.unknown().empty();) {
        const std::optional<Finding> finding = simplestFinding(board, truth, budget);
        if (!finding || isDeadEnd(finding->rule))
            return budget.refusal();
        board.mark(finding->change);
        explanation.grade = std::max(explanation.grade, gradeOf(finding->rule));
        explanation.steps.push_back(toStep(*finding));
    }
    return explanation;
}

std::vector<Cell> wrongMarks(const Marks& marks, const Solution& solution)
{
    const Marks right = marksOf(marks.size(), solution);
    std::vector<Cell> cells = marks.size().cells();
    std::erase_if(cells,
                  [&](Cell cell) { return marks[cell] == Mark::Unknown || marks[cell] == right[cell]; });
    return cells;
}

Result<Hint, Refusal> hintFor(const Puzzle& puzzle, const Solution& solution, const Marks& marks,
                              std::span<const Cell> order, Budget budget)
{
    if (const std::vector<Cell> wrong = wrongMarks(marks, solution); !wrong.empty()) {
        const auto lastMarked = [order](Cell cell) {
            const auto last = std::find(order.rbegin(), order.rend(), cell);
            return last == order.rend() ? std::ssize(order) + 1 : order.rend() - last;
        };
        return Hint{.wrongMark = std::ranges::min(wrong, {}, lastMarked)};
    }
    const Layout layout(puzzle);
    const Board board(layout, marks);
    if (board.unknown().empty())
        return Hint{};
    const std::optional<Finding> finding = simplestFinding(board, truthOf(layout, solution), budget);
    if (!finding || isDeadEnd(finding->rule))
        return budget.refusal();
    return Hint{.step = toStep(*finding)};
}

} // namespace gridfire::puzzle
