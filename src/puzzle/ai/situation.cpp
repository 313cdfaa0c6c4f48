#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

/// `board` with `change` made, unless that contradicts it or breaks a total.
std::optional<Board> tryChange(const Board& board, const Change& change, Budget& budget)
{
    budget.spend(2);
    if (board.contradicts(change))
        return std::nullopt;
    budget.spend(10);
    const Board next = board.with(change);
    return next.breaksATotal() ? std::nullopt : std::optional(next);
}

/// A length that would have fewer places than ships, with a ship at `taken`; or 0. Boats nearly always have
/// room.
int lengthCrowdedOut(const Board& board, const Survey& survey, const Place& taken, Budget& budget)
{
    const Board after = board.with(taken.change());
    for (int length = survey.longestMissing(); length > 1; --length) {
        int wanted = survey.missing[length] - (length == taken.ship.length ? 1 : 0);
        for (const Place* other : survey.ofLength(length)) {
            if (wanted <= 0)
                break;
            if (other != &taken && tryChange(after, other->change(), budget))
                --wanted;
        }
        if (wanted > 0)
            return length;
    }
    return 0;
}

Survey surveyFitting(const Board& board, Budget& budget)
{
    budget.spend(std::ssize(board.layout().places));
    Survey result{.missing = board.layout().fleet};
    result.open.reserve(board.layout().places.size());
    for (const Place& place : board.layout().places) {
        if (board.contradicts(place.change()))
            continue;
        if (board.ships().holds(place.body) && board.water().holds(place.caps)) {
            --result.missing[place.ship.length];
            result.whole |= place.body;
        } else if (board.admits(place)) {
            result.open.push_back(&place);
        }
    }
    std::erase_if(result.open, [&](const Place* place) { return result.missing[place->ship.length] <= 0; });
    return result;
}

Survey surveyRoomy(const Board& board, const Survey& fitting, Budget& budget)
{
    Survey forLines{fitting.missing, fitting.whole};
    for (const Place* place : fitting.open) {
        budget.spend(12);
        if (const Board after = board.with(place->change()); after.breaksATotal())
            forLines.dropped.push_back({place->ship, after.brokenLine()});
        else
            forLines.open.push_back(place);
    }

    Survey result{fitting.missing, fitting.whole, {}, forLines.dropped};
    for (const Place* place : forLines.open) {
        if (const int length = lengthCrowdedOut(board, forLines, *place, budget); length > 0)
            result.dropped.push_back({.ship = place->ship, .length = length});
        else
            result.open.push_back(place);
    }
    return result;
}

/// Lays pieces along one line, from its start to its end, in every way.
struct LineFiller {
    static constexpr std::size_t kMostWays = 40;

    Budget& budget;
    ShipCounts missing;
    Line line;
    CellSet toFill;
    CellSet crossed; ///< Where a ship may lie across the line.
    Places along;
    std::vector<Change> ways;

    bool gaveUp() const { return ways.size() > kMostWays || budget.exhausted(); }

    void fill(const Board& board, const CellSet& left)
    {
        if (left.empty())
            return ways.push_back(board.marked());
        if (gaveUp())
            return;
        const Cell cell = left.front();
        const Layout& layout = board.layout();
        const auto lay = [&](const Change& piece) {
            if (const auto next = tryChange(board, piece, budget))
                fill(*next, left - piece.ships - piece.water);
        };
        lay({.water = CellSet::of(cell)});
        if (board.spareShips(line) == 0 && !board.ships().contains(cell))
            return;
        if (crossed.contains(cell))
            lay({CellSet::of(cell), layout.corners[cell] | (layout.sides[cell] & toFill)});
        for (const Place* place : along) {
            if (int& spare = missing[place->ship.length]; place->ship.origin == cell && spare > 0) {
                --spare;
                lay(place->change());
                ++spare;
            }
        }
    }
};

} // namespace

std::span<const Place* const> Survey::ofLength(int length) const
{
    const auto firstUpTo = [this](int most) {
        return std::ranges::partition_point(open,
                                            [most](const Place* place) { return place->ship.length > most; });
    };
    return {firstUpTo(length), firstUpTo(length - 1)};
}

std::vector<Dropped> Survey::droppedOfLength(int length) const
{
    return filtered(dropped, [length](const Dropped& each) { return each.ship.length == length; });
}

std::vector<Dropped> Survey::droppedOver(Cell cell) const
{
    return filtered(dropped, [cell](const Dropped& each) { return each.ship.covers(cell); });
}

int Survey::longestMissing() const
{
    int length = kMaxSide;
    while (length > 0 && missing[length] <= 0)
        --length;
    return length;
}

const Survey& Situation::survey(Scrutiny scrutiny)
{
    if (!fitting_)
        fitting_ = surveyFitting(board, budget);
    if (scrutiny == Scrutiny::Fits)
        return *fitting_;
    if (!roomy_)
        roomy_ = surveyRoomy(board, *fitting_, budget);
    return *roomy_;
}

std::optional<std::vector<Change>> Situation::waysToFill(Line line)
{
    const CellSet& cells = board.layout().cellsOf[line];
    if (!board.layout().puzzle.total(line) || !cells.intersects(board.unknown()))
        return std::nullopt;
    const Survey& roomy = survey(Scrutiny::LeavesRoom);
    LineFiller filler{budget, roomy.missing, line, cells - roomy.whole};
    for (const Place* place : roomy.open) {
        if (filler.toFill.holds(place->body))
            filler.along.push_back(place);
        else
            filler.crossed |= place->body & filler.toFill;
    }
    // A lone cell counts as a boat only where no ship can cross the line.
    std::erase_if(filler.along, [&filler](const Place* place) {
        return place->ship.length == 1 && filler.crossed.intersects(place->body);
    });
    budget.spend(std::ssize(roomy.open));
    filler.fill(board, filler.toFill - board.water());
    return filler.gaveUp() ? std::nullopt : std::optional(std::move(filler.ways));
}

} // namespace gridfire::puzzle
