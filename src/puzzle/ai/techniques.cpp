#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {

/// A subject on a board.
struct Focus : Subject {
    Situation& situation;
    const Board& board = situation.board;
    const Layout& layout = board.layout();
};

struct Technique {
    enum Scope { Lines, GivenPieces, ShipCells, UnknownCells, Lengths, WholeBoard };

    Grade grade;
    Scope scope;
    std::optional<Step> (*look)(const Focus& at);
};

namespace {

using Found = std::optional<Step>;

// Easy

Found brokenTotal(const Focus& at)
{
    const std::optional<Line> line = at.board.brokenLine();
    if (!line)
        return {};
    return Step{.rule = at.board.spareShips(*line) < 0 ? Rule::LineOver : Rule::LineShort,
                .line = line,
                .count = at.layout.puzzle.total(*line).value_or(0)};
}

Found lineFull(const Focus& at)
{
    const CellSet& cells = at.layout.cellsOf[at.line];
    if (at.board.spareShips(at.line) != 0 || !cells.intersects(at.board.unknown()))
        return {};
    const int total = at.layout.puzzle.total(at.line).value_or(0);
    return Step{.rule = Rule::LineFull, .decided = {.water = cells}, .line = at.line, .count = total};
}

Found lineJustFits(const Focus& at)
{
    const int spare = at.board.spareShips(at.line);
    if (at.board.spareWater(at.line) != 0 || spare <= 0)
        return {};
    const CellSet& cells = at.layout.cellsOf[at.line];
    return Step{.rule = Rule::LineJustFits, .decided = {.ships = cells}, .line = at.line, .count = spare};
}

/// What the surroundings of the cell must be, or the dead end if they are already otherwise.
Found demand(const Focus& at, const Change& change, Rule rule, Rule deadEnd)
{
    if (at.board.contradicts(change))
        return Step{.rule = deadEnd, .cell = at.cell};
    if (at.board.news(change).empty())
        return {};
    return Step{.rule = rule, .decided = change, .cell = at.cell};
}

Found aroundPiece(const Focus& at)
{
    const Piece given = at.layout.puzzle.given[at.cell];
    if (given == Piece::Middle)
        return {};
    CellSet water = at.layout.sides[at.cell] | at.layout.corners[at.cell];
    if (const auto inwards = inwardsFrom(given);
        inwards && at.layout.puzzle.given.contains(at.cell + *inwards))
        water.erase(at.cell + *inwards);
    return demand(at, {.water = water}, Rule::AroundPiece, Rule::BrokenPiece);
}

Found endGoesOn(const Focus& at)
{
    const auto inwards = inwardsFrom(at.layout.puzzle.given[at.cell]);
    if (!inwards || !at.layout.puzzle.given.contains(at.cell + *inwards))
        return {};
    return demand(at, {.ships = CellSet::of(at.cell + *inwards)}, Rule::EndGoesOn, Rule::BrokenPiece);
}

Found corners(const Focus& at)
{
    return demand(at, {.water = at.layout.corners[at.cell]}, Rule::Corners, Rule::Touching);
}

// Medium

Found middleOneWay(const Focus& at)
{
    if (at.layout.puzzle.given[at.cell] != Piece::Middle)
        return {};
    const CellSet& sides = at.layout.sides[at.cell];
    Step step{.rule = Rule::BrokenPiece, .cell = at.cell};
    for (const Line line : linesThrough(at.cell)) {
        const Change way{sides & at.layout.cellsOf[line], sides - at.layout.cellsOf[line]};
        if (way.ships.size() < 2 || at.board.contradicts(way))
            continue;
        if (step.line)
            return {};
        step = {.rule = Rule::MiddleOneWay, .decided = way, .cell = at.cell, .line = line};
    }
    return step;
}

/// The run that a ship cell at `cell` would be part of.
Ship runThrough(const Board& board, Cell cell)
{
    const auto isMarked = [&](Cell each) {
        return CellSet::kFrame.contains(each) && board.ships().contains(each);
    };
    Ship longest{cell};
    for (const Direction direction : {Direction::Across, Direction::Down}) {
        Ship run{cell, direction};
        for (; isMarked(run.cell(-1)); ++run.length)
            run.origin = run.cell(-1);
        while (isMarked(run.cell(run.length)))
            ++run.length;
        if (run.length > longest.length)
            longest = run;
    }
    return longest;
}

Found tooLong(const Focus& at)
{
    if (!at.layout.sides[at.cell].intersects(at.board.ships()))
        return {};
    const int run = runThrough(at.board, at.cell).length;
    if (run <= at.situation.survey().longestMissing())
        return {};
    return Step{
        .rule = Rule::TooLong, .decided = {.water = CellSet::of(at.cell)}, .cell = at.cell, .length = run};
}

Found mustGrow(const Focus& at)
{
    const Ship run = runThrough(at.board, at.cell);
    if (run.origin != at.cell || at.situation.survey().missing[run.length] > 0)
        return {};
    CellSet caps =
        (at.layout.sides[at.cell] | at.layout.sides[run.cell(run.length - 1)]) & at.board.unknown();
    if (run.length > 1)
        caps = caps & at.layout.cellsOf[run.line()];
    if (caps.size() != 1)
        return {};
    return Step{.rule = Rule::MustGrow, .decided = {.ships = caps}, .cell = at.cell, .length = run.length};
}

Found noShipFits(const Focus& at)
{
    const CellSet reached = at.situation.survey().whole | unionOf(at.situation.survey().open, &Place::body);
    if (const CellSet stranded = at.board.ships() - reached; !stranded.empty())
        return Step{.rule = Rule::Stranded, .cell = stranded.front()};
    return Step{.rule = Rule::NoShipFits, .decided = {.water = at.board.unknown() - reached}};
}

Found onlyPlaces(const Focus& at)
{
    const int missing = at.situation.survey().missing[at.length];
    const auto places = at.situation.survey().ofLength(at.length);
    if (missing < 0)
        return Step{.rule = Rule::TooManyShips, .length = at.length, .count = at.layout.fleet[at.length]};
    if (missing == 0 || std::ssize(places) > missing)
        return {};
    Step step{
        .rule = Rule::NoPlace, .length = at.length, .count = missing, .places = mapped(places, &Place::ship)};
    Change all;
    for (const Place* place : places)
        all = all | place->change();
    if (std::ssize(places) == missing && !all.ships.intersects(all.water)) {
        step.rule = Rule::OnlyPlaces;
        step.decided = all;
    }
    return step;
}

// Hard

/// What some possibilities have in common.
struct Agreement {
    explicit Agreement(const Board& board) : common{board.unknown(), board.unknown()} {}

    Change common;
    bool possible = false;

    void add(const Change& possibility)
    {
        common = common & possibility;
        possible = true;
    }
    bool hopeless() const { return possible && common.empty(); }

    /// Fills in what is agreed, or turns the step into `deadEnd` if nothing is possible.
    Step conclude(Step step, Rule deadEnd, std::span<const Place* const> places = {}) const
    {
        step.places = mapped(places, &Place::ship);
        if (possible)
            step.decided = common;
        else
            step.rule = deadEnd;
        return step;
    }
};

/// Adds every way to lay `ships` more ships in `places`.
template <Scrutiny Level>
void layShips(const Board& board, std::span<const Place* const> places, int ships, Agreement& agreement,
              Budget& budget)
{
    if (ships == 0)
        return agreement.add(board.marked());
    for (; std::ssize(places) >= ships && !agreement.hopeless(); places = places.subspan(1)) {
        budget.spend(10);
        if (!board.admits(*places[0]))
            continue;
        if (const Board next = board.with(places[0]->change());
            Level == Scrutiny::Fits || !next.breaksATotal())
            layShips<Level>(next, places.subspan(1), ships - 1, agreement, budget);
    }
}

template <Scrutiny Level>
Found shipPlaces(const Focus& at)
{
    constexpr std::size_t kMostPlaces = 12;
    const Survey& survey = at.situation.survey(Level);
    const int missing = survey.missing[at.length];
    const auto places = survey.ofLength(at.length);
    if (missing <= 0 || places.size() > kMostPlaces)
        return {};
    Agreement agreement(at.board);
    layShips<Level>(at.board, places, missing, agreement, at.situation.budget);
    if (agreement.hopeless())
        return {};
    Step step{.rule = Rule::ShipPlaces, .length = at.length, .count = missing};
    step.dropped = survey.droppedOfLength(at.length);
    return agreement.conclude(std::move(step), Rule::NoPlace, places);
}

template <Scrutiny Level>
Found cellPlaces(const Focus& at)
{
    const Survey& survey = at.situation.survey(Level);
    if (survey.whole.contains(at.cell))
        return {};
    at.situation.budget.spend(std::ssize(survey.open));
    Places places;
    Agreement agreement(at.board);
    for (const Place* place : survey.open) {
        if (place->body.contains(at.cell))
            agreement.add(places.emplace_back(place)->change());
    }
    if (agreement.hopeless())
        return {};
    Step step{.rule = Rule::CellPlaces, .cell = at.cell, .dropped = survey.droppedOver(at.cell)};
    return agreement.conclude(std::move(step), Rule::Stranded, places);
}

Found noRoom(const Focus& at)
{
    const Survey& survey = at.situation.survey(Scrutiny::LeavesRoom);
    const auto covers = [&at](const Place* place) { return place->body.contains(at.cell); };
    // The shortest ships come last, and most cells have room for a boat.
    if (std::any_of(survey.open.rbegin(), survey.open.rend(), covers))
        return {};
    return Step{.rule = Rule::NoRoom,
                .decided = {.water = CellSet::of(at.cell)},
                .cell = at.cell,
                .dropped = survey.droppedOver(at.cell)};
}

Found lineWays(const Focus& at)
{
    const auto ways = at.situation.waysToFill(at.line);
    if (!ways)
        return {};
    Agreement agreement(at.board);
    for (const Change& way : *ways)
        agreement.add(way);
    if (agreement.hopeless())
        return {};
    Step step{.rule = Rule::LineWays, .line = at.line, .count = static_cast<int>(ways->size())};
    step.ways = mapped(*ways, [&](const Change& way) { return way.ships & at.layout.cellsOf[at.line]; });
    return agreement.conclude(std::move(step), Rule::NoWay);
}

/// Simplest first.
constexpr std::array kTechniques{
    Technique{Grade::Easy, Technique::WholeBoard, brokenTotal},
    Technique{Grade::Easy, Technique::Lines, lineFull},
    Technique{Grade::Easy, Technique::GivenPieces, aroundPiece},
    Technique{Grade::Easy, Technique::GivenPieces, endGoesOn},
    Technique{Grade::Easy, Technique::ShipCells, corners},
    Technique{Grade::Easy, Technique::Lines, lineJustFits},
    Technique{Grade::Medium, Technique::GivenPieces, middleOneWay},
    Technique{Grade::Medium, Technique::UnknownCells, tooLong},
    Technique{Grade::Medium, Technique::ShipCells, mustGrow},
    Technique{Grade::Medium, Technique::WholeBoard, noShipFits},
    Technique{Grade::Medium, Technique::Lengths, onlyPlaces},
    Technique{Grade::Hard, Technique::Lengths, shipPlaces<Scrutiny::Fits>},
    Technique{Grade::Hard, Technique::ShipCells, cellPlaces<Scrutiny::Fits>},
    Technique{Grade::Hard, Technique::Lengths, shipPlaces<Scrutiny::LeavesRoom>},
    Technique{Grade::Hard, Technique::ShipCells, cellPlaces<Scrutiny::LeavesRoom>},
    Technique{Grade::Hard, Technique::Lines, lineWays},
    Technique{Grade::Hard, Technique::UnknownCells, noRoom},
};

/// Calls `visit` with each subject in `scope` until it returns true.
void forEachSubject(Technique::Scope scope, const Board& board, auto visit)
{
    const Layout& layout = board.layout();
    const auto visitEach = [&](const auto& items, auto Subject::*field) {
        for (const auto item : items) {
            Subject subject;
            subject.*field = item;
            if (visit(subject))
                return;
        }
    };
    switch (scope) {
    case Technique::GivenPieces: return visitEach(layout.shaped, &Subject::cell);
    case Technique::ShipCells: return visitEach(board.ships(), &Subject::cell);
    case Technique::UnknownCells: return visitEach(board.unknown(), &Subject::cell);
    case Technique::Lines: return visitEach(layout.lines, &Subject::line);
    case Technique::Lengths: return visitEach(layout.lengths, &Subject::length);
    case Technique::WholeBoard: visit({});
    }
}

} // namespace

std::optional<Step> apply(const Technique& technique, const Subject& subject, Situation& situation)
{
    situation.budget.spend(3);
    // Once a chain has lost a step, a cell that a later step was about may no longer be known as a ship's.
    if (technique.scope == Technique::ShipCells && !situation.board.ships().contains(subject.cell))
        return std::nullopt;
    Found found = technique.look({subject, situation});
    if (found) {
        found->decided = situation.board.news(found->decided);
        found->technique = &technique;
        found->subject = subject;
        if (found->decided.empty() && !isDeadEnd(found->rule))
            found.reset();
    }
    return found;
}

std::optional<Step> findDirectly(Situation& situation, Grade most, Wanted wanted)
{
    constexpr int kLittleEffort = 4;
    Found best;
    for (const Technique& technique : kTechniques) {
        // A later technique of the same grade is simpler for a person if this one takes much effort here.
        const bool settled = best && (wanted != Wanted::Easiest || best->effort() <= kLittleEffort ||
                                      technique.grade > best->technique->grade);
        if (settled || technique.grade > most)
            break;
        forEachSubject(technique.scope, situation.board, [&](const Subject& subject) {
            Found found = apply(technique, subject, situation);
            if (!found || (wanted == Wanted::DeadEnd && !isDeadEnd(found->rule)))
                return false;
            if (!best || found->effort() < best->effort())
                best = std::move(found);
            return wanted != Wanted::Easiest || best->effort() == 0;
        });
    }
    return best;
}

} // namespace gridfire::puzzle
