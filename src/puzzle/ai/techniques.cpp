#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {

struct Technique {
    enum Scope { Lines, GivenPieces, ShipCells, UnknownCells, Lengths, WholeBoard };

    Grade grade;
    Scope scope;
    std::optional<Finding> (*look)(Situation&, const Subject&);
};

namespace {

using Found = std::optional<Finding>;

// Easy

Found brokenTotal(Situation& situation, const Subject&)
{
    const std::optional<Line> line = situation.board().brokenLine();
    if (!line)
        return {};
    return Finding{.rule = situation.board().spareShips(*line) < 0 ? Rule::LineOver : Rule::LineShort,
                   .line = line,
                   .count = situation.layout().puzzle.total(*line).value_or(0)};
}

Found lineFull(Situation& situation, const Subject& subject)
{
    const Line line = subject.line;
    const CellSet& cells = situation.layout().cellsOf[line];
    if (situation.board().spareShips(line) != 0 || !cells.meets(situation.board().unknown()))
        return {};
    return Finding{.rule = Rule::LineFull,
                   .change = {.water = cells},
                   .line = line,
                   .count = situation.layout().puzzle.total(line).value_or(0)};
}

Found lineJustFits(Situation& situation, const Subject& subject)
{
    const Line line = subject.line;
    if (situation.board().spareWater(line) != 0 || situation.board().spareShips(line) <= 0)
        return {};
    return Finding{.rule = Rule::LineJustFits,
                   .change = {.ships = situation.layout().cellsOf[line]},
                   .line = line,
                   .count = situation.board().spareShips(line)};
}

/// What the surroundings of `cell` must be, or the dead end if they are already otherwise.
Found demand(const Board& board, Cell cell, const Change& change, Rule rule, Rule deadEnd)
{
    if (board.contradicts(change))
        return Finding{.rule = deadEnd, .cell = cell};
    if (board.news(change).empty())
        return {};
    return Finding{.rule = rule, .change = change, .cell = cell};
}

Found aroundPiece(Situation& situation, const Subject& subject)
{
    const Layout& layout = situation.layout();
    const Cell cell = subject.cell;
    if (layout.puzzle.given[cell] == Piece::Middle)
        return {};
    CellSet water = layout.sides[cell] | layout.corners[cell];
    if (const auto inwards = inwardsFrom(layout.puzzle.given[cell]); inwards && water.has(cell + *inwards))
        water = water - CellSet(cell + *inwards);
    return demand(situation.board(), cell, {.water = water}, Rule::AroundPiece, Rule::BrokenPiece);
}

Found endGoesOn(Situation& situation, const Subject& subject)
{
    const Cell cell = subject.cell;
    const auto inwards = inwardsFrom(situation.layout().puzzle.given[cell]);
    if (!inwards || !situation.layout().all.has(cell + *inwards))
        return {};
    return demand(situation.board(), cell, {.ships = CellSet(cell + *inwards)}, Rule::EndGoesOn,
                  Rule::BrokenPiece);
}

Found corners(Situation& situation, const Subject& subject)
{
    const Change change{.water = situation.layout().corners[subject.cell]};
    return demand(situation.board(), subject.cell, change, Rule::Corners, Rule::Touching);
}

// Medium

Found middleOneWay(Situation& situation, const Subject& subject)
{
    const Layout& layout = situation.layout();
    const Cell cell = subject.cell;
    if (layout.puzzle.given[cell] != Piece::Middle)
        return {};
    Finding finding{.rule = Rule::BrokenPiece, .cell = cell};
    for (const Line line : {Line{Direction::Across, cell.y}, Line{Direction::Down, cell.x}}) {
        const Change way{layout.sides[cell] & layout.cellsOf[line],
                         layout.sides[cell] - layout.cellsOf[line]};
        if (way.ships.count() < 2 || situation.board().contradicts(way))
            continue;
        if (finding.line)
            return {};
        finding = {.rule = Rule::MiddleOneWay, .change = way, .cell = cell, .line = line};
    }
    return finding;
}

/// The run that a ship cell at `cell` would be part of.
Ship runThrough(const Board& board, Cell cell)
{
    Ship longest{cell};
    for (const Direction direction : {Direction::Across, Direction::Down}) {
        Ship run{cell, direction};
        for (; board.ships().has(run.cell(-1)); ++run.length)
            run.origin = run.cell(-1);
        while (board.ships().has(run.cell(run.length)))
            ++run.length;
        if (run.length > longest.length)
            longest = run;
    }
    return longest;
}

Found tooLong(Situation& situation, const Subject& subject)
{
    const Cell cell = subject.cell;
    if (!situation.layout().sides[cell].meets(situation.board().ships()))
        return {};
    const int length = runThrough(situation.board(), cell).length;
    if (length <= situation.survey().longestMissing())
        return {};
    return Finding{.rule = Rule::TooLong, .change = {.water = CellSet(cell)}, .cell = cell, .length = length};
}

Found mustGrow(Situation& situation, const Subject& subject)
{
    const Layout& layout = situation.layout();
    const Ship run = runThrough(situation.board(), subject.cell);
    if (run.origin != subject.cell || situation.survey().missing[run.length] > 0)
        return {};
    CellSet caps = layout.sides[run.origin] | layout.sides[run.cell(run.length - 1)];
    if (run.length > 1)
        caps = caps & layout.cellsOf[Place{run}.line()];
    caps = caps & situation.board().unknown();
    if (caps.count() != 1)
        return {};
    return Finding{
        .rule = Rule::MustGrow, .change = {.ships = caps}, .cell = run.origin, .length = run.length};
}

Found noShipFits(Situation& situation, const Subject&)
{
    const CellSet reached = situation.survey().reached();
    if (const CellSet stranded = situation.board().ships() - reached; !stranded.empty())
        return Finding{.rule = Rule::Stranded, .cell = *stranded.begin()};
    return Finding{.rule = Rule::NoShipFits, .change = {.water = situation.board().unknown() - reached}};
}

Found onlyPlaces(Situation& situation, const Subject& subject)
{
    const int length = subject.length;
    const int missing = situation.survey().missing[length];
    const auto places = situation.survey().ofLength(length);
    if (missing < 0)
        return Finding{
            .rule = Rule::TooManyShips, .length = length, .count = situation.layout().fleet[length]};
    if (missing == 0 || std::ssize(places) > missing)
        return {};
    Change all;
    for (const Place* place : places)
        all = all | place->change();
    if (std::ssize(places) < missing || all.ships.meets(all.water))
        return Finding{.rule = Rule::NoPlace,
                       .length = length,
                       .count = missing,
                       .places = {places.begin(), places.end()}};
    return Finding{.rule = Rule::OnlyPlaces,
                   .change = all,
                   .length = length,
                   .count = missing,
                   .places = {places.begin(), places.end()}};
}

// Hard

/// What some possibilities have in common.
class Agreement {
public:
    explicit Agreement(const Board& board) : common_{board.unknown(), board.unknown()} {}

    void add(const Change& possibility)
    {
        common_ = common_ & possibility;
        possible_ = true;
    }
    bool hopeless() const { return possible_ && common_.empty(); }

    /// Fills in what is agreed, or turns the finding into `deadEnd` if nothing is possible.
    Finding conclude(Finding finding, Rule deadEnd) const
    {
        if (possible_)
            finding.change = common_;
        else
            finding.rule = deadEnd;
        return finding;
    }

private:
    Change common_;
    bool possible_ = false;
};

Places placesOver(const Places& places, Cell cell)
{
    Places over;
    std::ranges::copy_if(places, std::back_inserter(over),
                         [cell](const Place* place) { return place->body.has(cell); });
    return over;
}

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
Found shipPlaces(Situation& situation, const Subject& subject)
{
    constexpr std::size_t kMostPlaces = 12;
    const Survey& survey = situation.survey(Level);
    const int length = subject.length;
    const auto places = survey.ofLength(length);
    if (survey.missing[length] <= 0 || places.size() > kMostPlaces)
        return {};
    Agreement agreement(situation.board());
    layShips<Level>(situation.board(), places, survey.missing[length], agreement, situation.budget());
    if (agreement.hopeless())
        return {};
    return agreement.conclude({.rule = Rule::ShipPlaces,
                               .length = length,
                               .count = survey.missing[length],
                               .places = {places.begin(), places.end()},
                               .dropped = survey.droppedOfLength(length)},
                              Rule::NoPlace);
}

template <Scrutiny Level>
Found cellPlaces(Situation& situation, const Subject& subject)
{
    const Survey& survey = situation.survey(Level);
    const Cell cell = subject.cell;
    if (survey.whole.has(cell))
        return {};
    situation.budget().spend(std::ssize(survey.open));
    Places places = placesOver(survey.open, cell);
    Agreement agreement(situation.board());
    for (const Place* place : places)
        agreement.add(place->change());
    if (agreement.hopeless())
        return {};
    return agreement.conclude({.rule = Rule::CellPlaces,
                               .cell = cell,
                               .places = std::move(places),
                               .dropped = survey.droppedOver(cell)},
                              Rule::Stranded);
}

Found noRoom(Situation& situation, const Subject& subject)
{
    const Survey& survey = situation.survey(Scrutiny::LeavesRoom);
    const Cell cell = subject.cell;
    // The shortest ships come last, and most cells have room for a boat.
    if (std::any_of(survey.open.rbegin(), survey.open.rend(),
                    [cell](const Place* place) { return place->body.has(cell); }))
        return {};
    return Finding{.rule = Rule::NoRoom,
                   .change = {.water = CellSet(cell)},
                   .cell = cell,
                   .dropped = survey.droppedOver(cell)};
}

Found lineWays(Situation& situation, const Subject& subject)
{
    const auto ways = situation.waysToFill(subject.line);
    if (!ways)
        return {};
    Agreement agreement(situation.board());
    for (const Change& way : *ways)
        agreement.add(way);
    if (agreement.hopeless())
        return {};
    Finding finding{.rule = Rule::LineWays, .line = subject.line, .count = static_cast<int>(ways->size())};
    for (const Change& way : *ways)
        finding.ways.push_back(way.ships & situation.layout().cellsOf[subject.line]);
    return agreement.conclude(std::move(finding), Rule::NoWay);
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
template <class Visit>
void forEachSubject(Technique::Scope scope, const Board& board, Visit visit)
{
    const Layout& layout = board.layout();
    const auto visitCells = [&](const CellSet& cells) {
        for (const Cell cell : cells) {
            if (visit({.cell = cell}))
                return;
        }
    };
    switch (scope) {
    case Technique::GivenPieces: return visitCells(layout.shaped);
    case Technique::ShipCells: return visitCells(board.ships());
    case Technique::UnknownCells: return visitCells(board.unknown());
    case Technique::WholeBoard: visit({}); return;
    case Technique::Lines:
        for (const Line line : layout.lines) {
            if (visit({.line = line}))
                return;
        }
        return;
    case Technique::Lengths:
        for (int length = kMaxSide; length > 0; --length) {
            if (layout.fleet[length] > 0 && visit({.length = length}))
                return;
        }
    }
}

} // namespace

std::optional<Finding> apply(const Technique& technique, const Subject& subject, Situation& situation)
{
    situation.budget().spend(3);
    // Once a chain has lost a step, a cell that a later step was about may no longer be known as a ship's.
    if (technique.scope == Technique::ShipCells && !situation.board().ships().has(subject.cell))
        return std::nullopt;
    Found found = technique.look(situation, subject);
    if (found) {
        found->change = situation.board().news(found->change);
        found->technique = &technique;
        found->subject = subject;
        if (found->change.empty() && !isDeadEnd(found->rule))
            found.reset();
    }
    return found;
}

std::optional<Finding> findDirectly(Situation& situation, Grade most, Wanted wanted)
{
    constexpr int kLittleEffort = 4;
    Found best;
    for (const Technique& technique : kTechniques) {
        // A later technique of the same grade is simpler for a person if this one takes much effort here.
        const bool settled = best && (wanted != Wanted::Easiest || best->effort() <= kLittleEffort ||
                                      technique.grade > best->technique->grade);
        if (settled || technique.grade > most)
            break;
        forEachSubject(technique.scope, situation.board(), [&](const Subject& subject) {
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
