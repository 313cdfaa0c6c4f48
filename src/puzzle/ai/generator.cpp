#include "puzzle/ai/generator.h"

#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

/// The most places or ways that one step asks a person to compare.
constexpr int kMostEffort = 8;
constexpr int kMostSuppositions = 3;

/// Nothing if the ships laid first leave no room for the rest.
std::optional<Solution> layFleet(const Layout& blank, Random& random)
{
    Solution ships;
    CellSet taken;
    for (const int length : blank.puzzle.fleet) {
        Places free;
        for (const Place& place : blank.places) {
            if (place.ship.length == length && !place.body.intersects(taken))
                free.push_back(&place);
        }
        if (free.empty())
            return std::nullopt;
        const Place& place = *random.pick(free);
        taken |= place.body | place.halo;
        ships.push_back(place.ship);
    }
    return ships;
}

CellSet leftUnknown(const Puzzle& puzzle, Grade most)
{
    const Layout layout(puzzle);
    Budget budget;
    return layout.all - follow(Board(layout), {}, most, budget).outcome.cells();
}

/// Takes the steps that the hints would: the grade that they need, if it is at most `most` and each is fair
/// to ask of a person.
std::optional<Grade> gradeIfFair(const Puzzle& puzzle, const Change& truth, Grade most)
{
    const auto isTooLong = [](const Case& each) { return std::ssize(each.chain) > kLongestChain; };
    const Layout layout(puzzle);
    Budget budget;
    Grade needed = Grade::Easy;
    int suppositions = 0;
    for (Board board(layout); !board.unknown().empty();) {
        Situation situation(board, budget);
        std::optional<Step> step = findDirectly(situation, most, Wanted::Easiest);
        if (!step && most == Grade::Expert && ++suppositions <= kMostSuppositions)
            step = supposeOneCell(board, truth, Grade::Medium, budget);
        if (!step || step->effort() > kMostEffort || std::ranges::any_of(step->cases, isTooLong))
            return std::nullopt;
        needed = std::max(needed, gradeOf(step->rule));
        board.mark(step->decided);
    }
    return needed;
}

/// One try at a puzzle for one hidden fleet: shows pieces until reasoning gets through, then hides what it
/// can.
std::optional<Puzzle> draft(const Layout& blank, const Solution& fleet, Grade grade, Random& random)
{
    Puzzle puzzle = blank.puzzle;
    const Grid<Piece> pieces = piecesOf(puzzle.size(), fleet, Piece::Water);
    const Change truth = Board(blank, marksOf(puzzle.size(), fleet)).marked();
    for (const Line line : blank.lines)
        (line.direction == Direction::Across ? puzzle.rows : puzzle.columns)[line.index] =
            (truth.ships & blank.cellsOf[line]).size();

    std::vector<Cell> shown;
    const Grade quick = std::min(grade, Grade::Medium);
    for (CellSet left = leftUnknown(puzzle, quick); !left.empty(); left = leftUnknown(puzzle, quick)) {
        // Pieces of ships are more fun to start from than water.
        const bool preferShips = left.intersects(truth.ships) && random.below(4) > 0;
        const Cell cell = shown.emplace_back(random.pick((preferShips ? left & truth.ships : left).list()));
        puzzle.given[cell] = pieces[cell];
    }

    random.shuffle(shown);
    std::optional<Grade> needed;
    for (const Cell cell : shown) {
        puzzle.given[cell] = Piece::Unknown;
        // Counting is much quicker than the hard rules, which cannot settle several solutions anyway.
        const bool mayDo = grade < Grade::Hard || solve(puzzle).value_or(std::vector<Solution>()).size() == 1;
        if (const auto without = mayDo ? gradeIfFair(puzzle, truth, grade) : std::nullopt)
            needed = without;
        else
            puzzle.given[cell] = pieces[cell];
        if (needed == Grade::Expert)
            break;
    }
    return (needed ? needed : gradeIfFair(puzzle, truth, grade)) == grade ? std::optional(puzzle)
                                                                          : std::nullopt;
}

} // namespace

Puzzle blankPuzzle(int side)
{
    const std::vector<int> fleet = side == 6   ? std::vector{3, 2, 2, 1, 1, 1}
                                   : side == 8 ? std::vector{4, 3, 3, 2, 2, 2, 1, 1, 1}
                                               : std::vector{4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
    const std::vector<Total> hidden(side);
    return {.fleet = fleet, .given = Grid<Piece>({side, side}), .rows = hidden, .columns = hidden};
}

Puzzle generate(int side, Grade grade, Seed seed)
{
    assert(std::ranges::count(kSides, side) == 1);
    const Puzzle blank = blankPuzzle(side);
    const Layout layout(blank);
    Random random(seed, kGradeNames[grade], side);
    while (true) {
        if (const auto fleet = layFleet(layout, random)) {
            if (auto puzzle = draft(layout, *fleet, grade, random))
                return *std::move(puzzle);
        }
    }
}

} // namespace gridfire::puzzle
