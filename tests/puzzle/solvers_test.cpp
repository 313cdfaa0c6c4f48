#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/ai/techniques.h"
#include "puzzle/rules/progress.h"
#include "samples.h"
#include "support/suite.h"

#include <set>

namespace gridfire::puzzle {

/// Every way to lay a fleet, found with none of the solvers' code.
class BruteForce {
public:
    BruteForce(BoardSize size, std::vector<int> fleet) : size_(size), fleet_(std::move(fleet))
    {
        lay(Grid<Piece>(size, Piece::Water), 0, 0);
    }

    /// Shows a few cells and most totals of some fleet. One in four is then spoiled, and may have no
    /// solution.
    Puzzle randomPuzzle(Random& random) const
    {
        const Laid hidden = random.pick(all_);
        const int hiddenOneIn = random.pick(std::array{2, 6, 100});
        Puzzle puzzle{.fleet = fleet_, .given = Grid<Piece>(size_)};
        for (const Line line : linesOf(size_)) {
            auto& totals = line.direction == Direction::Across ? puzzle.rows : puzzle.columns;
            totals.push_back(random.below(hiddenOneIn) == 0 ? Total{} : hidden.totals[line]);
        }
        for (int shown = random.below(4); shown > 0; --shown) {
            const Cell cell = random.pick(size_.cells());
            const Piece piece = hidden.pieces[cell];
            puzzle.given[cell] = isShip(piece) && random.below(4) == 0 ? Piece::Part : piece;
        }
        if (random.below(4) == 0)
            puzzle.given[random.pick(size_.cells())] = static_cast<Piece>(random.below(9));
        return puzzle;
    }

    std::vector<Marks> solutions(const Puzzle& puzzle) const
    {
        const std::vector<Line> lines = linesOf(size_);
        std::vector<Marks> found;
        for (const Laid& laid : all_) {
            const auto isMet = [&](Line line) {
                return puzzle.total(line).value_or(laid.totals[line]) == laid.totals[line];
            };
            const auto suits = [](Piece given, Piece piece) {
                return given == Piece::Unknown || given == piece || (given == Piece::Part && isShip(piece));
            };
            if (std::ranges::all_of(lines, isMet) && std::ranges::equal(puzzle.given, laid.pieces, suits))
                found.push_back(startingMarks({.given = laid.pieces}));
        }
        return found;
    }

private:
    struct Laid {
        Grid<Piece> pieces;
        PerLine<int> totals;
    };

    void lay(const Grid<Piece>& pieces, std::size_t next, int from)
    {
        if (next == fleet_.size())
            return keep(pieces);
        const int length = fleet_[next];
        for (int at = next > 0 && fleet_[next - 1] == length ? from : 0; at < 2 * size_.area();
             at += length == 1 ? 2 : 1) {
            const Ship ship{size_.cellAt(at / 2), static_cast<Direction>(at % 2), length};
            if (!fits(pieces, ship))
                continue;
            Grid<Piece> more = pieces;
            for (int index = 0; index < length; ++index)
                more[ship.cell(index)] = ship.piece(index);
            lay(more, next + 1, at);
        }
    }

    bool fits(const Grid<Piece>& pieces, const Ship& ship) const
    {
        const Cell last = ship.cell(ship.length - 1);
        for (int y = ship.origin.y - 1; y <= last.y + 1; ++y) {
            for (int x = ship.origin.x - 1; x <= last.x + 1; ++x) {
                if (size_.contains({x, y}) && isShip(pieces[{x, y}]))
                    return false;
            }
        }
        return size_.contains(last);
    }

    void keep(const Grid<Piece>& pieces)
    {
        Laid& laid = all_.emplace_back(Laid{pieces});
        for (const Cell cell : size_.cells()) {
            laid.totals[{Direction::Across, cell.y}] += isShip(pieces[cell]) ? 1 : 0;
            laid.totals[{Direction::Down, cell.x}] += isShip(pieces[cell]) ? 1 : 0;
        }
    }

    BoardSize size_;
    std::vector<int> fleet_;
    std::vector<Laid> all_;
};

namespace {

bool holdsIn(const Marks& solution, const Change& change)
{
    return std::ranges::all_of(change.move(),
                               [&](Decision each) { return solution[each.cell] == each.mark; });
}

/// Whether what a step says of a line is so on `marks`. Within a false supposition there is no solution to
/// ask.
bool tellsOfItsLineTruly(const Puzzle& puzzle, const Marks& marks, const Step& step)
{
    if (!step.line)
        return true;
    const auto count = [&](Mark mark) {
        return std::ranges::count(step.line->cells(puzzle.size()), mark,
                                  [&](Cell cell) { return marks[cell]; });
    };
    const int total = puzzle.total(*step.line).value_or(-1);
    switch (step.rule) {
    case Rule::LineFull: return count(Mark::Ship) == total;
    case Rule::LineJustFits:
        return count(Mark::Unknown) == step.count && count(Mark::Ship) + step.count == total;
    case Rule::LineOver: return count(Mark::Ship) > total;
    case Rule::LineShort: return count(Mark::Ship) + count(Mark::Unknown) < total;
    default: return true;
    }
}

/// A rule about a ship's cell may not be used before that cell is known.
bool restsOnKnownCells(const Marks& marks, const Step& step)
{
    constexpr std::array kAboutAShipCell{Rule::Corners, Rule::Touching, Rule::MustGrow, Rule::CellPlaces,
                                         Rule::Stranded};
    return std::ranges::count(kAboutAShipCell, step.rule) == 0 || marks[step.cell.value()] == Mark::Ship;
}

/// Whether the step holds in a solution, and so does each chain whose supposition is true of that solution.
bool holdsIn(const Marks& solution, const Step& step)
{
    const auto linkHolds = [&](const Step& link) { return holdsIn(solution, link); };
    const auto caseHolds = [&](const Case& each) {
        return !holdsIn(solution, each.supposed) || std::ranges::all_of(each.chain, linkHolds);
    };
    return !isDeadEnd(step.rule) && holdsIn(solution, step.decided) &&
           std::ranges::all_of(step.cases, caseHolds);
}

bool markUnknown(Marks& marks, const Change& change)
{
    return std::ranges::all_of(change.move(), [&](Decision each) {
        return std::exchange(marks[each.cell], each.mark) == Mark::Unknown;
    });
}

/// Takes a step, and checks that it and its chains can be followed from the marks as they stand.
bool take(const Puzzle& puzzle, Marks& marks, const Step& step)
{
    int doubters = 0;
    for (const Case& each : step.cases) {
        Marks supposed = marks;
        if (!markUnknown(supposed, each.supposed) ||
            !std::ranges::all_of(each.chain, [&](const Step& link) { return take(puzzle, supposed, link); }))
            return false;
        const bool fails = !each.chain.empty() && isDeadEnd(each.chain.back().rule);
        doubters += fails || holdsIn(supposed, step.decided) ? 0 : 1;
    }
    return doubters < std::max(step.count, 1) && step.decided.empty() == isDeadEnd(step.rule) &&
           tellsOfItsLineTruly(puzzle, marks, step) && restsOnKnownCells(marks, step) &&
           markUnknown(marks, step.decided);
}

/// The simplest step of each kind, whether or not a simpler kind has one.
std::vector<Step> stepsOn(const Board& board, const std::vector<Marks>& solutions)
{
    Budget budget;
    Situation situation(board, budget);
    if (auto direct = findDirectly(situation, Grade::Medium, Wanted::Easiest))
        return {*direct};
    std::vector<std::optional<Step>> tried{findDirectly(situation, Grade::Hard, Wanted::Easiest)};
    if (!solutions.empty()) {
        tried.push_back(
            supposeOneCell(board, Board(board.layout(), solutions[0]).marked(), Grade::Medium, budget));
        tried.push_back(splitIntoCases(situation));
    }
    std::vector<Step> steps;
    for (const auto& step : tried) {
        if (step)
            steps.push_back(*step);
    }
    return steps;
}

} // namespace

class SolversTest : public QObject {
    Q_OBJECT

    const std::vector<BruteForce> grids_{
        {{4, 4}, {2, 1, 1}}, {{5, 5}, {3, 2, 2, 1}}, {{6, 4}, {4, 2, 1, 1}}, {{4, 6}, {3, 3, 1}}};

private slots:
    void counterAgreesWithBruteForce()
    {
        Random random(Seed{1}, "counter");
        std::set<std::size_t> countsSeen;
        for (int round = 0; round < 240; ++round) {
            const BruteForce& grid = grids_[round % grids_.size()];
            const Puzzle puzzle = grid.randomPuzzle(random);
            const std::vector<Marks> expected = grid.solutions(puzzle);
            const std::vector<Solution> found = *solve(puzzle);
            QVERIFY2(found.size() == std::min<std::size_t>(expected.size(), 2), toText(puzzle).c_str());
            QVERIFY(found.size() < 2 || found[0] != found[1]);
            for (const Solution& solution : found) {
                QCOMPARE(std::ranges::count(expected, marksOf(puzzle.size(), solution)), 1);
                QVERIFY(progressOf(puzzle, marksOf(puzzle.size(), solution)).solved);
            }
            countsSeen.insert(found.size());
        }
        QCOMPARE(countsSeen.size(), 3U);
    }

    // Puzzles with several solutions show what those with one cannot: that a rule never gets lucky.
    void everyRuleHoldsInEverySolution()
    {
        Random random(Seed{2}, "rules");
        std::set<Rule> used;
        for (int round = 0; round < 300; ++round) {
            const BruteForce& grid = grids_[round % grids_.size()];
            const Puzzle puzzle = grid.randomPuzzle(random);
            const std::vector<Marks> solutions = grid.solutions(puzzle);
            const Layout layout(puzzle);
            for (Marks marks = startingMarks(puzzle);;) {
                const std::vector<Step> steps = stepsOn(Board(layout, marks), solutions);
                for (const Step& step : steps) {
                    const auto holds = [&](const Marks& solution) { return holdsIn(solution, step); };
                    Marks after = marks;
                    QVERIFY2(std::ranges::all_of(solutions, holds) && take(puzzle, after, step),
                             toText(puzzle).c_str());
                    used.insert(step.rule);
                }
                if (steps.empty() || isDeadEnd(steps[0].rule))
                    break;
                markUnknown(marks, steps[0].decided);
            }
        }
        for (const Rule rule : kRuleNames.values())
            QVERIFY2(isDeadEnd(rule) || used.contains(rule), kRuleNames[rule].data());
    }

    void explanationsReachTheOnlySolution()
    {
        Random random(Seed{3}, "explain");
        for (int explained = 0; explained < 60;) {
            const BruteForce& grid = grids_[explained % grids_.size()];
            const Puzzle puzzle = grid.randomPuzzle(random);
            const std::vector<Marks> solutions = grid.solutions(puzzle);
            if (solutions.size() != 1)
                continue;
            ++explained;
            const Solution solution = solve(puzzle)->front();
            const Explanation explanation = *explain(puzzle, solution);
            Marks marks = startingMarks(puzzle);
            for (const Step& step : explanation.steps) {
                QVERIFY(nextStep(puzzle, solution, marks)->decided.move() == step.decided.move());
                QVERIFY2(take(puzzle, marks, step), toText(puzzle).c_str());
            }
            QVERIFY(marks == solutions[0]);
        }
    }

    void shortenedChainsCanBeFollowed()
    {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Puzzle puzzle = generate(6, Grade::Expert, Seed{seed});
            const Explanation explanation = *explain(puzzle, solve(puzzle)->front());
            Marks marks = startingMarks(puzzle);
            for (const Step& step : explanation.steps)
                QVERIFY2(take(puzzle, marks, step), toText(puzzle).c_str());
        }
    }

    void aNestedSuppositionCanBeFollowed()
    {
        const Puzzle puzzle = generate(6, Grade::Expert, Seed{1});
        const Marks solution = marksOf(puzzle.size(), solve(puzzle)->front());
        const Layout layout(puzzle);
        Marks marks = startingMarks(puzzle);
        Budget budget;
        const Step step = supposeTwoDeep(Board(layout), Board(layout, solution).marked(), budget).value();
        QVERIFY(step.depth() <= 2 && holdsIn(solution, step.decided) && take(puzzle, marks, step));
    }

    void aHintNamesTheFirstWrongMark()
    {
        const Puzzle puzzle = puzzleFrom(kSmallOne);
        const Solution solution = solve(puzzle)->front();
        const Cell above{1, 0};
        const Cell below{1, 1};
        std::vector<Move> moves{{{{4, 1}, Mark::Water}}, {{below, Mark::Ship}}, {{above, Mark::Water}}};
        const std::vector<Cell> wrong = wrongMarks(marksAfter(puzzle, moves), solution);
        QVERIFY(wrong == (std::vector{above, below}));
        QVERIFY(oldestMark(moves, wrong) == std::pair(below, 1));
        moves.insert(moves.end(), {{{below, Mark::Unknown}}, {{below, Mark::Ship}}});
        QVERIFY(oldestMark(moves, wrong) == std::pair(above, 2));
    }

    void solversRefusePastTheirBudgetAndWhenStopped()
    {
        const Puzzle puzzle = generate(8, Grade::Medium, Seed{1});
        const Solution solution = solve(puzzle)->front();
        QVERIFY(!solve(puzzle, Budget({}, 10)));
        QVERIFY(!explain(puzzle, solution, Budget({}, 10)));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!solve(puzzle, Budget(stop.get_token())));
        QVERIFY(!nextStep(puzzle, solution, startingMarks(puzzle), Budget(stop.get_token())));
    }
};

GRIDFIRE_SUITE(SolversTest)

} // namespace gridfire::puzzle

#include "solvers_test.moc"
