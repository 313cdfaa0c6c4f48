#include "puzzle/ai/situation.h"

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
class LineFiller {
public:
    LineFiller(const Board& board, const Survey& survey, Line line, Budget& budget)
        : budget_(budget), missing_(survey.missing), toFill_(board.layout().cellsOf[line] - survey.whole),
          line_(line)
    {
        for (const Place* place : survey.open) {
            if (!place->body.meets(toFill_))
                continue;
            if (toFill_.holds(place->body))
                along_.push_back(place);
            else
                crossed_ |= place->body & toFill_;
        }
        // A lone cell counts as a boat only where no ship can cross the line.
        std::erase_if(along_, [this](const Place* place) {
            return place->ship.length == 1 && crossed_.meets(place->body);
        });
        budget_.spend(std::ssize(survey.open));
        fill(board, toFill_ - board.water());
    }

    std::optional<std::vector<Change>> ways() &&
    {
        return gaveUp() ? std::nullopt : std::optional(std::move(ways_));
    }

private:
    static constexpr std::size_t kMostWays = 40;

    bool gaveUp() const { return ways_.size() > kMostWays || budget_.exhausted(); }

    void fill(const Board& board, const CellSet& left)
    {
        if (left.empty())
            return ways_.push_back(board.marked());
        if (gaveUp())
            return;
        const Cell cell = *left.begin();
        const Layout& layout = board.layout();
        const auto lay = [&](const Change& piece) {
            if (const auto next = tryChange(board, piece, budget_))
                fill(*next, left - piece.ships - piece.water);
        };
        lay({.water = CellSet(cell)});
        if (board.spareShips(line_) == 0 && !board.ships().has(cell))
            return;
        if (crossed_.has(cell))
            lay({CellSet(cell), layout.corners[cell] | (layout.sides[cell] & toFill_)});
        for (const Place* place : along_) {
            if (int& missing = missing_[place->ship.length]; place->ship.origin == cell && missing > 0) {
                --missing;
                lay(place->change());
                ++missing;
            }
        }
    }

    Budget& budget_;
    ShipCounts missing_;
    CellSet toFill_;
    Line line_;
    CellSet crossed_;
    Places along_;
    std::vector<Change> ways_;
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
    std::vector<Dropped> some = dropped;
    std::erase_if(some, [length](const Dropped& each) { return each.ship.length != length; });
    return some;
}

std::vector<Dropped> Survey::droppedOver(Cell cell) const
{
    std::vector<Dropped> some = dropped;
    std::erase_if(some, [cell](const Dropped& each) { return !each.ship.covers(cell); });
    return some;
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
    if (!board.layout().puzzle.total(line) || !board.layout().cellsOf[line].meets(board.unknown()))
        return std::nullopt;
    return LineFiller(board, survey(Scrutiny::LeavesRoom), line, budget).ways();
}

} // namespace gridfire::puzzle
