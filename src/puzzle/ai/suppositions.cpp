#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

constexpr std::size_t kMostCases = 16;

bool fails(const Case& trial)
{
    return !trial.chain.empty() && isDeadEnd(trial.chain.back().rule);
}

void followOn(Case& trial, Board board, Grade most, Budget& budget)
{
    while (!fails(trial) && !budget.exhausted()) {
        Situation situation(board, budget);
        std::optional<Step> step = findDirectly(situation, most, Wanted::First);
        if (!step)
            break;
        board.mark(step->decided);
        trial.chain.push_back(std::move(*step));
    }
    trial.outcome = board.marked();
}

/// Works out the steps again from `board`, each by its own technique and subject. Those that no longer apply
/// fall away. Nothing if the rest neither fail nor reach `goal`, which is null where they must fail.
std::optional<std::vector<Step>> replay(Board board, std::span<const Step> steps, const Change* goal,
                                        Budget& budget)
{
    const auto arrived = [&] {
        return goal != nullptr && board.ships().holds(goal->ships) && board.water().holds(goal->water);
    };
    std::vector<Step> chain;
    for (const Step& step : steps) {
        if (arrived())
            break;
        Situation situation(board, budget);
        std::optional<Step> again = apply(*step.technique, step.subject, situation);
        if (!again)
            continue;
        board.mark(again->decided);
        chain.push_back(std::move(*again));
        if (isDeadEnd(chain.back().rule))
            return chain;
    }
    return arrived() ? std::optional(std::move(chain)) : std::nullopt;
}

/// The board on which the chain's step `index` was found.
Board boardBefore(const Case& trial, Board board, std::size_t index)
{
    board.mark(trial.supposed);
    for (const Step& step : std::span(trial.chain).first(index))
        board.mark(step.decided);
    return board;
}

/// Leaves out each step without which the trial still fails or, if it does not fail, still reaches `goal`.
void prune(Case& trial, const Board& board, const Change& goal, Budget& budget)
{
    const Change* const target = fails(trial) ? nullptr : &goal;
    std::vector<Step>& chain = trial.chain;
    // A supposition within the chain rests on all that came before it, so pruning stops there.
    for (std::size_t index = chain.size(); index-- > 0 && chain[index].technique != nullptr;) {
        if (auto rest = replay(boardBefore(trial, board, index), std::span(chain).subspan(index + 1), target,
                               budget)) {
            chain.resize(index);
            std::ranges::move(*rest, std::back_inserter(chain));
        }
    }
}

/// Ends a failing trial at the first dead end that techniques up to `most` can see, and prunes any trial.
void shorten(Case& trial, const Board& board, Grade most, Budget& budget, const Change& goal = {})
{
    // A dead end stays in sight as marks are added, so the search can walk back until it is lost.
    while (fails(trial) && trial.chain.size() > 1) {
        Situation situation(boardBefore(trial, board, trial.chain.size() - 2), budget);
        std::optional<Step> deadEnd = findDirectly(situation, most, Wanted::DeadEnd);
        if (!deadEnd)
            break;
        trial.chain.pop_back();
        trial.chain.back() = std::move(*deadEnd);
    }
    prune(trial, board, goal, budget);
}

Change opposite(const Change& change)
{
    return {change.water, change.ships};
}

Change markOf(Cell cell, const Change& marks)
{
    return marks & Change{CellSet::of(cell), CellSet::of(cell)};
}

int cellsKnown(const Case& trial)
{
    return trial.outcome.cells().size();
}

/// The step that a failing trial of one cell gives.
Step refutation(Case trial)
{
    Step step{
        .rule = Rule::Suppose, .decided = opposite(trial.supposed), .cell = trial.supposed.cells().front()};
    step.cases.push_back(std::move(trial));
    return step;
}

/// The splits that are small enough to follow, with their cases not yet followed. Fewest cases first.
std::vector<Step> possibleSplits(Situation& situation)
{
    std::vector<Step> splits;
    const Survey& survey = situation.survey(Scrutiny::LeavesRoom);
    for (const int length : situation.board.layout().lengths) {
        Step split{.rule = Rule::ShipCases, .length = length, .count = survey.missing[length]};
        split.places = mapped(survey.ofLength(length), &Place::ship);
        for (const Place* place : survey.ofLength(length))
            split.cases.push_back({.supposed = place->change(), .ship = place->ship});
        split.dropped = survey.droppedOfLength(length);
        splits.push_back(std::move(split));
    }
    for (const Line line : situation.board.layout().lines) {
        Step split{.rule = Rule::LineCases, .line = line, .count = 1};
        for (const Change& way : situation.waysToFill(line).value_or(std::vector<Change>{}))
            split.cases.push_back({.supposed = way});
        splits.push_back(std::move(split));
    }
    std::erase_if(
        splits, [](const Step& split) { return split.cases.size() < 2 || split.cases.size() > kMostCases; });
    std::ranges::stable_sort(splits, {}, [](const Step& split) { return split.cases.size(); });
    return splits;
}

/// Follows the cases of a split, of which `split.count` are true. Returns the marks that fewer than so many
/// of the surviving cases go without: one of the true cases must have them.
Change followCases(Step& split, const Board& board, Budget& budget)
{
    // agreed[n] holds the marks that at most n cases have gone without.
    std::vector<Change> agreed(split.count, Change{board.unknown(), board.unknown()});
    for (Case& trial : split.cases) {
        trial.supposed = board.news(trial.supposed);
        followOn(trial, board.with(trial.supposed), Grade::Hard, budget);
        if (fails(trial))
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
std::optional<Case> refute(const Board& board, const Change& mark, Grade most, Change& harmless,
                           Budget& budget)
{
    if (!(mark & harmless).empty())
        return std::nullopt;
    Case trial = follow(board, mark, most, budget);
    if (fails(trial))
        return trial;
    harmless = harmless | trial.outcome;
    return std::nullopt;
}

/// Within a supposition there is no solution to go by, so both marks of each cell are tried. Of those that
/// fail, takes the one whose opposite leads furthest.
std::optional<Step> refuteAnyCell(const Board& board, Grade most, Budget& budget)
{
    std::optional<Case> best;
    int bestGain = 0;
    Change harmless;
    for (const Cell cell : board.unknown()) {
        std::optional<Case> trial = refute(board, {.ships = CellSet::of(cell)}, most, harmless, budget);
        if (!trial)
            trial = refute(board, {.water = CellSet::of(cell)}, most, harmless, budget);
        if (!trial)
            continue;
        const Case other = follow(board, opposite(trial->supposed), most, budget);
        if (fails(other) || cellsKnown(other) > bestGain) {
            best = std::move(trial);
            bestGain = cellsKnown(other);
        }
        if (fails(other))
            break;
    }
    if (!best)
        return std::nullopt;
    shorten(*best, board, most, budget);
    return refutation(std::move(*best));
}

} // namespace

Case follow(const Board& board, const Change& supposed, Grade most, Budget& budget)
{
    Case trial{.supposed = board.news(supposed)};
    followOn(trial, board.with(supposed), most, budget);
    return trial;
}

std::optional<Step> supposeOneCell(const Board& board, const Change& truth, Grade most, Budget& budget)
{
    std::optional<Case> best;
    std::pair<std::size_t, int> bestRank;
    Change harmless;
    for (const Cell cell : board.unknown()) {
        const Change right = markOf(cell, truth);
        std::optional<Case> trial = refute(board, opposite(right), most, harmless, budget);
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

std::optional<Step> splitIntoCases(Situation& situation)
{
    for (Step& split : possibleSplits(situation)) {
        split.decided = followCases(split, situation.board, situation.budget);
        if (split.decided.empty())
            continue;
        for (Case& trial : split.cases)
            shorten(trial, situation.board, Grade::Hard, situation.budget, split.decided & trial.outcome);
        return std::move(split);
    }
    return std::nullopt;
}

std::optional<Step> supposeTwoDeep(const Board& board, const Change& truth, Budget& budget)
{
    // A cell is promising if both of its marks lead far: the wrong one then fails soon, and the right one
    // helps.
    const int known = board.marked().cells().size();
    std::vector<std::pair<int, Case>> candidates;
    for (const Cell cell : board.unknown()) {
        Case wrong = follow(board, opposite(markOf(cell, truth)), Grade::Hard, budget);
        const Case right = follow(board, markOf(cell, truth), Grade::Hard, budget);
        const int promise = (cellsKnown(wrong) - known) * (cellsKnown(right) - known);
        candidates.emplace_back(promise, std::move(wrong));
    }
    std::ranges::stable_sort(candidates, std::greater{}, &std::pair<int, Case>::first);
    for (auto& [promise, trial] : candidates) {
        while (!fails(trial) && !budget.exhausted()) {
            std::optional<Step> inner = refuteAnyCell(board.with(trial.outcome), Grade::Medium, budget);
            if (!inner)
                inner = refuteAnyCell(board.with(trial.outcome), Grade::Hard, budget);
            if (!inner)
                break;
            const Board next = board.with(trial.outcome | inner->decided);
            trial.chain.push_back(std::move(*inner));
            followOn(trial, next, Grade::Hard, budget);
        }
        if (fails(trial)) {
            prune(trial, board, {}, budget);
            return refutation(std::move(trial));
        }
    }
    return std::nullopt;
}

} // namespace gridfire::puzzle
