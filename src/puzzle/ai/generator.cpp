#include "puzzle/ai/generator.h"

#include "puzzle/ai/chain.h"
#include "puzzle/ai/counter.h"
#include "puzzle/ai/suppositions.h"
#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

/// The most places or ways that one step asks a person to compare.
constexpr int kMostEffort = 8;
constexpr int kMostSuppositions = 3;

std::vector<int> fleetFor(int side)
{
    switch (side) {
    case 6: return {3, 2, 2, 1, 1, 1};
    case 8: return {4, 3, 3, 2, 2, 2, 1, 1, 1};
    default: return {4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
    }
}

bool isFair(const Finding& finding)
{
    return finding.effort() <= kMostEffort && std::ranges::all_of(finding.trials, [](const Trial& trial) {
               return std::ssize(trial.chain) <= kLongestChain;
           });
}

/// The grid with every piece shown, or nothing if the ships laid first leave no room for the rest.
std::optional<Grid<Piece>> layFleet(const Layout& blank, Random& random)
{
    Grid<Piece> pieces(blank.puzzle.size(), Piece::Water);
    CellSet taken;
    for (const int length : blank.puzzle.fleet) {
        Places free;
        for (const Place& place : blank.places) {
            if (place.ship.length == length && !place.body.meets(taken))
                free.push_back(&place);
        }
        if (free.empty())
            return std::nullopt;
        const Place& place = *random.pick(free);
        taken |= place.body | place.halo;
        for (int index = 0; index < length; ++index)
            pieces[place.ship.cell(index)] = place.ship.piece(index);
    }
    return pieces;
}

/// One try at a puzzle for one hidden fleet: shows pieces until reasoning gets through, then hides what it
/// can.
class Draft {
public:
    Draft(Puzzle blank, Grid<Piece> pieces, Random& random)
        : puzzle_(std::move(blank)), pieces_(std::move(pieces)), random_(random)
    {
        for (const Cell cell : pieces_.size().cells())
            (isShip(pieces_[cell]) ? truth_.ships : truth_.water).add(cell);
        for (const Line line : linesOf(pieces_.size())) {
            const auto ships = std::ranges::count_if(line.cells(pieces_.size()),
                                                     [this](Cell cell) { return truth_.ships.has(cell); });
            (line.direction == Direction::Across ? puzzle_.rows : puzzle_.columns)[line.index] =
                static_cast<int>(ships);
        }
    }

    std::optional<Puzzle> finish(Grade grade)
    {
        showUntilSolvable(std::min(grade, Grade::Medium));
        random_.shuffle(shown_);
        std::optional<Grade> needed;
        for (const Cell cell : shown_) {
            puzzle_.given[cell] = Piece::Unknown;
            // Counting is much quicker than the hard rules, which cannot settle several solutions anyway.
            const auto without = grade < Grade::Hard || hasOneSolution() ? play(grade) : std::nullopt;
            if (without)
                needed = without;
            else
                puzzle_.given[cell] = pieces_[cell];
            if (needed == Grade::Expert)
                break;
        }
        return (needed ? needed : play(grade)) == grade ? std::optional(puzzle_) : std::nullopt;
    }

private:
    void showUntilSolvable(Grade most)
    {
        for (CellSet unknown = leftUnknown(most); !unknown.empty(); unknown = leftUnknown(most)) {
            // Pieces of ships are more fun to start from than water.
            const bool preferShips = unknown.meets(truth_.ships) && random_.below(4) > 0;
            const std::vector<Cell> cells = (preferShips ? unknown & truth_.ships : unknown).cells();
            const Cell cell = shown_.emplace_back(random_.pick(cells));
            puzzle_.given[cell] = pieces_[cell];
        }
    }

    CellSet leftUnknown(Grade most) const
    {
        const Layout layout(puzzle_);
        Budget budget;
        return layout.all - follow(Board(layout, startingMarks(puzzle_)), {}, most, budget).known();
    }

    bool hasOneSolution() const
    {
        const auto solutions = solve(puzzle_);
        return solutions && solutions->size() == 1;
    }

    /// Takes the steps that the hints would: the grade that they need, if it is at most `most` and each is
    /// fair to ask of a person.
    std::optional<Grade> play(Grade most) const
    {
        const Layout layout(puzzle_);
        Budget budget;
        Grade needed = Grade::Easy;
        int suppositions = 0;
        for (Board board(layout, startingMarks(puzzle_)); !board.unknown().empty();) {
            Situation situation(board, budget);
            std::optional<Finding> finding = findDirectly(situation, most, Wanted::Easiest);
            if (!finding && most == Grade::Expert && ++suppositions <= kMostSuppositions)
                finding = supposeOneCell(situation, truth_, Grade::Medium);
            if (!finding || !isFair(*finding))
                return std::nullopt;
            needed = std::max(needed, gradeOf(finding->rule));
            board.mark(finding->change);
        }
        return needed;
    }

    Puzzle puzzle_;
    Grid<Piece> pieces_;
    Change truth_;
    std::vector<Cell> shown_;
    Random& random_;
};

} // namespace

Puzzle blankPuzzle(int side)
{
    const std::vector<Total> hidden(side);
    return {.fleet = fleetFor(side), .given = Grid<Piece>({side, side}), .rows = hidden, .columns = hidden};
}

Puzzle generate(int side, Grade grade, Seed seed)
{
    assert(std::ranges::count(kSides, side) == 1);
    const Puzzle blank = blankPuzzle(side);
    const Layout layout(blank);
    Random random(seed, kGradeNames[grade], side);
    while (true) {
        if (auto pieces = layFleet(layout, random)) {
            if (auto puzzle = Draft(blank, std::move(*pieces), random).finish(grade))
                return *std::move(puzzle);
        }
    }
}

} // namespace gridfire::puzzle
