#include "fuzzers.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/rules/code.h"
#include "puzzle/rules/progress.h"
#include "puzzle/rules/text.h"

namespace gridfire::puzzle {
namespace {

void checkSolvers(const Puzzle& puzzle)
{
    const Budget little({}, 200'000);
    const auto solutions = solve(puzzle, little);
    if (!solutions || solutions->size() != 1)
        return;
    const Marks solved = marksOf(puzzle.size(), solutions->front());
    require(progressOf(puzzle, solved).solved, "a solution keeps the rules");
    const auto explanation = explain(puzzle, solutions->front(), little);
    if (!explanation)
        return;
    for (const Step& step : explanation->steps) {
        for (const auto [cell, mark] : step.decided.move())
            require(solved[cell] == mark, "every step is true");
    }
}

void checkPuzzle(Puzzle puzzle)
{
    const auto again = readPuzzles(toText(puzzle));
    require(again && again->size() == 1, "a puzzle's text reads");
    puzzle.title.clear();
    require(toCode(again->front()) == toCode(puzzle), "a puzzle's text reads the same");
    require(findCode(toCode(puzzle)) == puzzle, "a puzzle's code reads the same");
    require(progressOf(puzzle, startingMarks(puzzle)).found.size() == puzzle.fleet.size(),
            "the whole fleet is shown");
    checkSolvers(puzzle);
}

} // namespace
} // namespace gridfire::puzzle

void gridfire::fuzz::puzzle(const QByteArray& bytes)
{
    using namespace gridfire::puzzle;
    const std::string text = bytes.toStdString();
    if (const auto puzzles = readPuzzles(text)) {
        for (const Puzzle& each : *puzzles)
            checkPuzzle(each);
    }
    if (const auto shared = findCode(text))
        checkPuzzle(*shared);
}
