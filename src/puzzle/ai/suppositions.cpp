#include "puzzle/ai/suppositions.h"

#include "puzzle/ai/chain.h"

#include <functional>

namespace gridfire::puzzle {
namespace {

constexpr std::size_t kMostCases = 16;

Change opposite(const Change& change)
{
    return {change.water, change.ships};
}

Change markOf(Cell cell, const Change& marks)
{
    return marks & Change{CellSet(cell), CellSet(cell)};
}

int cellsKnown(const Trial& trial)
{
    return trial.known().count();
}

/// The step that a failing trial of one cell gives.
Finding refutation(Trial trial)
{
    Finding finding{.rule = Rule::Suppose,
                    .change = opposite(trial.supposed),
                    .cell = *(trial.supposed.ships | trial.supposed.water).begin()};
    finding.trials.push_back(std::move(trial));
    return finding;
}

void shorten(Trial& trial, const Board& board, Grade most, Budget& budget)
{
    cutShort(trial, board, most, budget);
    prune(trial, board, {}, budget);
}

/// The splits that are small enough to follow, with their trials not yet followed. Fewest cases first.
std::vector<Finding> possibleSplits(Situation& situation)
{
    std::vector<Finding> splits;
    const Survey& survey = situation.survey(Scrutiny::LeavesRoom);
    for (int length = kMaxSide; length > 0; --length) {
        Finding split{.rule = Rule::ShipCases, .length = length, .count = survey.missing[length]};
        for (const Place* place : survey.ofLength(length)) {
            split.places.push_back(place);
            split.trials.push_back({.supposed = place->change(), .place = place});
        }
        split.dropped = survey.droppedOfLength(length);
        splits.push_back(std::move(split));
    }
    for (const Line line : situation.layout().lines) {
        Finding split{.rule = Rule::LineCases, .line = line, .count = 1};
        for (const Change& way : situation.waysToFill(line).value_or(std::vector<Change>{}))
            split.trials.push_back({.supposed = way});
        splits.push_back(std::move(split));
    }
    std::erase_if(splits, [](const Finding& split) {
        return split.trials.size() < 2 || split.trials.size() > kMostCases;
    });
    std::ranges::stable_sort(splits, {}, [](const Finding& split) { return split.trials.size(); });
    return splits;
}

/// Follows the cases of a split, of which `split.count` are true. Returns the marks that fewer than so many
/// of the surviving cases go without: one of the true cases must have them.
Change followCases(Finding& split, const Board& board, Budget& budget)
{
    // agreed[n] holds the marks that at most n cases have gone without.
    std::vector<Change> agreed(split.count, Change{board.unknown(), board.unknown()});
    for (Trial& trial : split.trials) {
        const Place* const place = trial.place;
        trial = follow(board, trial.supposed, Grade::Hard, budget);
        trial.place = place;
        if (trial.fails())
            continue;
        for (std::size_t without = agreed.size(); without-- > 0;)
            agreed[without] =
                (agreed[without] & trial.outcome) | (without > 0 ? agreed[without - 1] : Change{});
        if (agreed.back().empty())
            break;
    }
    return agreed.back();
}

/// Follows `mark` and returns the trial if it fails. `harmless` gathers what the other trials reach:
/// supposing that cannot fail either.
std::optional<Trial> refute(const Board& board, const Change& mark, Grade most, Change& harmless,
                            Budget& budget)
{
    if (!(mark & harmless).empty())
        return std::nullopt;
    Trial trial = follow(board, mark, most, budget);
    if (trial.fails())
        return trial;
    harmless = harmless | trial.outcome;
    return std::nullopt;
}

/// Within a supposition there is no solution to go by, so both marks of each cell are tried. Of those that
/// fail, takes the one whose opposite leads furthest.
std::optional<Finding> refuteAnyCell(const Board& board, Grade most, Budget& budget)
{
    std::optional<Trial> best;
    int bestGain = 0;
    Change harmless;
    for (const Cell cell : board.unknown()) {
        std::optional<Trial> trial = refute(board, {.ships = CellSet(cell)}, most, harmless, budget);
        if (!trial)
            trial = refute(board, {.water = CellSet(cell)}, most, harmless, budget);
        if (!trial)
            continue;
        const Trial other = follow(board, opposite(trial->supposed), most, budget);
        if (other.fails() || cellsKnown(other) > bestGain) {
            best = std::move(trial);
            bestGain = cellsKnown(other);
        }
        if (other.fails())
            break;
    }
    if (!best)
        return std::nullopt;
    shorten(*best, board, most, budget);
    return refutation(std::move(*best));
}

} // namespace

std::optional<Finding> supposeOneCell(Situation& situation, const Change& truth, Grade most)
{
    const Board& board = situation.board();
    Budget& budget = situation.budget();
    std::optional<Trial> best;
    std::pair<std::size_t, int> bestRank;
    Change harmless;
    for (const Cell cell : board.unknown()) {
        const Change right = markOf(cell, truth);
        std::optional<Trial> trial = refute(board, opposite(right), most, harmless, budget);
        if (!trial)
            continue;
        shorten(*trial, board, most, budget);
        if (best && trial->chain.size() > bestRank.first)
            continue;
        // Among the shortest, the one that opens up most.
        const std::pair rank(trial->chain.size(), -cellsKnown(follow(board, right, Grade::Medium, budget)));
        if (!best || rank < bestRank) {
            best = std::move(trial);
            bestRank = rank;
        }
    }
    return best ? std::optional(refutation(std::move(*best))) : std::nullopt;
}

std::optional<Finding> splitIntoCases(Situation& situation)
{
    const Board& board = situation.board();
    Budget& budget = situation.budget();
    for (Finding& split : possibleSplits(situation)) {
        split.change = followCases(split, board, budget);
        if (split.change.empty())
            continue;
        for (Trial& trial : split.trials) {
            if (trial.fails())
                cutShort(trial, board, Grade::Hard, budget);
            prune(trial, board, split.change & trial.outcome, budget);
        }
        return std::move(split);
    }
    return std::nullopt;
}

std::optional<Finding> supposeTwoDeep(Situation& situation, const Change& truth)
{
    const Board& board = situation.board();
    Budget& budget = situation.budget();
    // A cell is promising if both of its marks lead far: the wrong one then fails soon, and the right one
    // helps.
    const int known = (board.ships() | board.water()).count();
    std::vector<std::pair<int, Trial>> candidates;
    for (const Cell cell : board.unknown()) {
        Trial wrong = follow(board, opposite(markOf(cell, truth)), Grade::Hard, budget);
        const Trial right = follow(board, markOf(cell, truth), Grade::Hard, budget);
        const int promise = (cellsKnown(wrong) - known) * (cellsKnown(right) - known);
        candidates.emplace_back(promise, std::move(wrong));
    }
    std::ranges::stable_sort(candidates, std::greater{}, &std::pair<int, Trial>::first);
    for (auto& [promise, trial] : candidates) {
        while (!trial.fails() && !budget.exhausted()) {
            std::optional<Finding> inner = refuteAnyCell(board.with(trial.outcome), Grade::Medium, budget);
            if (!inner)
                inner = refuteAnyCell(board.with(trial.outcome), Grade::Hard, budget);
            if (!inner)
                break;
            extend(trial, board, std::move(*inner), budget);
        }
        if (trial.fails()) {
            prune(trial, board, {}, budget);
            return refutation(std::move(trial));
        }
    }
    return std::nullopt;
}

} // namespace gridfire::puzzle
