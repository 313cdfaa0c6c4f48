#include "battleship/ai/critic.h"

#include <cmath>

namespace gridfire::battleship {
namespace {

/// A greater cost is a mistake. Good plans often pass over the likeliest cell, but not by so much.
constexpr double kMistakeCost = 0.5;
constexpr double kAllButSure = 0.75;

/// Which ship afloat could lie on a cell, going by the marks alone and not by the other ships.
enum class Reach { NoShip, UnhurtShip, WoundedShip };

Grid<Reach> reachOf(const HitMap& map)
{
    const BoardProblem position(map);
    Grid<Reach> reach(position.board());
    for (const Berth& berth : position.problem().berths()) {
        const Reach ship =
            berth.cells().meets(position.problem().hits) ? Reach::WoundedShip : Reach::UnhurtShip;
        for (int i = 0; i < berth.length; ++i) {
            Reach& cell = reach[position.cellOf(berth.bit(i))];
            cell = std::max(cell, ship);
        }
    }
    return reach;
}

double meritOf(const CellOdds& cell, double yardstick)
{
    return cell.chance >= yardstick ? 1 : std::max(cell.chance / yardstick, cell.telling);
}

} // namespace

std::vector<Hint> hintsFor(const HitMap& map, const Odds& odds, int count, const std::vector<Cell>& chosen)
{
    std::vector<Cell> cells = map.cellsMarked(Mark::Unknown);
    std::ranges::stable_sort(cells, std::greater{}, [&](Cell cell) {
        return std::pair(odds.counts[cell], std::ranges::count(chosen, cell));
    });
    cells.resize(std::clamp(count, 0, static_cast<int>(cells.size())));

    const Grid<Reach> reach = reachOf(map);
    return mapped(cells, [&](Cell cell) {
        HintReason reason =
            reach[cell] == Reach::WoundedShip ? HintReason::FollowsUpHit : HintReason::Likeliest;
        if (odds.counts[cell] == 0)
            reason = HintReason::Spare;
        else if (odds.exact && odds.counts[cell] == odds.total)
            reason = HintReason::SureHit;
        return Hint{cell, odds.chanceAt(cell), reason};
    });
}

Critic::Critic(HitMap map, const BoardProblem& position, const Tally& tally)
    : map_(std::move(map)), odds_(oddsFrom(tally, position)), cells_(position.board())
{
    const Belief belief = beliefFrom(position.problem(), tally);
    Grid<double> wounded(position.board());
    for (const BerthChance& each : belief) {
        for (int i = 0; i < each.berth.length; ++i) {
            const Cell cell = position.cellOf(each.berth.bit(i));
            ++cells_[cell].ways;
            cells_[cell].longest = std::max(cells_[cell].longest, each.berth.length);
            wounded[cell] += each.wounded ? each.chance : 0;
        }
    }
    for (const Cell cell : position.board().cells()) {
        cells_[cell].cell = cell;
        cells_[cell].chance = odds_.chanceAt(cell);
        cells_[cell].wounded = 2 * wounded[cell] > cells_[cell].chance;
    }
    if (!position.problem().apart || belief.empty())
        return;
    // The admiral's measure, by which an unlikely cell may be a good one.
    const std::vector<Rating> ratings = rateByInformationPerWaste(position.problem(), belief);
    const double best = std::ranges::max(ratings, {}, &Rating::value).value;
    for (const Rating& rating : ratings)
        cells_[position.cellOf(rating.bit)].telling = std::exp2(rating.value - best);
}

// A good volley spreads out, and goes on searching while it finishes a ship. So its cells need only match the
// last of as many hints, or of as many searching shots.
double Critic::yardstickFor(int volleySize) const
{
    std::vector<double> searching;
    for (const Cell cell : map_.cellsMarked(Mark::Unknown)) {
        if (cells_[cell].chance > 0 && !cells_[cell].wounded)
            searching.push_back(cells_[cell].chance);
    }
    std::ranges::sort(searching, std::greater{});
    if (volleySize > 1 && std::ssize(searching) >= volleySize)
        return searching[volleySize - 1];
    const std::vector<Hint> hints = hintsFor(map_, odds_, volleySize);
    return hints.empty() ? 0 : hints.back().chance;
}

Grid<double> Critic::merits(int volleySize) const
{
    const double yardstick = yardstickFor(volleySize);
    Grid<double> merits(cells_.size());
    std::ranges::transform(cells_, merits.begin(),
                           [&](const CellOdds& cell) { return meritOf(cell, yardstick); });
    return merits;
}

std::vector<Choice> Critic::judge(const Volley& volley) const
{
    std::vector<Hint> leftOut = hintsFor(map_, odds_, static_cast<int>(volley.size()), volley);
    const double yardstick = yardstickFor(static_cast<int>(volley.size()));
    std::vector<Choice> choices;
    std::vector<Choice*> outdone;
    choices.reserve(volley.size());
    for (const Cell cell : volley) {
        choices.push_back({cells_[cell], cells_[cell]});
        if (std::erase_if(leftOut, [&](const Hint& hint) { return hint.cell == cell; }) == 0)
            outdone.push_back(&choices.back());
    }
    // The worse a cell, the better the hint that it is paired with.
    std::ranges::stable_sort(outdone, {}, [](const Choice* choice) { return choice->chosen.chance; });
    const bool followsUp = std::ranges::any_of(volley, [&](Cell cell) { return cells_[cell].wounded; });
    for (std::size_t i = 0; i < leftOut.size(); ++i) {
        Choice& choice = *outdone[i];
        choice.better = cells_[leftOut[i].cell];
        // A volley should follow up a hit, but may put off a deck that is all but sure: that would tell
        // nothing.
        const bool neglects =
            i == 0 && !followsUp && choice.better.wounded && choice.better.chance < kAllButSure;
        choice.cost = 1 - meritOf(choice.chosen, neglects ? choice.better.chance : yardstick);
        // A sample can overlook a cell, so it proves nothing.
        const bool overlooked =
            !odds_.exact && choice.chosen.ways == 0 && reachOf(map_)[choice.chosen.cell] != Reach::NoShip;
        if (choice.cost > kMistakeCost && !overlooked)
            choice.mistake = mistakeIn(choice);
    }
    return choices;
}

Mistake Critic::mistakeIn(const Choice& choice) const
{
    if (choice.chosen.ways == 0)
        return isDiagonalToHit(map_, choice.chosen.cell) ? Mistake::CornerOfHit : Mistake::NoShipFits;
    if (choice.better.wounded)
        return choice.chosen.wounded ? Mistake::WrongWay : Mistake::HitLeftUnfinished;
    if (choice.chosen.longest < choice.better.longest)
        return Mistake::NarrowGap;
    return 3 * choice.chosen.ways <= 2 * choice.better.ways ? Mistake::FewWays : Mistake::Crowded;
}

} // namespace gridfire::battleship
