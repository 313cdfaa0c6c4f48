#include "puzzle/ai/chain.h"

#include "puzzle/ai/techniques.h"

namespace gridfire::puzzle {
namespace {

void followOn(Trial& trial, Board board, Grade most, Budget& budget)
{
    while (!trial.fails() && !budget.exhausted()) {
        Situation situation(board, budget);
        std::optional<Finding> finding = findDirectly(situation, most, Wanted::First);
        if (!finding)
            break;
        board.mark(finding->change);
        trial.chain.push_back(std::move(*finding));
    }
    trial.outcome = board.marked();
}

/// Works out the steps again from `board`, each by its own technique and subject. Those that no longer apply
/// fall away. Nothing if the rest neither fail nor reach `goal`, which is null where they must fail.
std::optional<std::vector<Finding>> replay(Board board, std::span<const Finding> steps, const Change* goal,
                                           Budget& budget)
{
    const auto arrived = [&] {
        return goal != nullptr && board.ships().holds(goal->ships) && board.water().holds(goal->water);
    };
    std::vector<Finding> chain;
    for (const Finding& step : steps) {
        if (arrived())
            break;
        Situation situation(board, budget);
        std::optional<Finding> again = apply(*step.technique, step.subject, situation);
        if (!again)
            continue;
        board.mark(again->change);
        chain.push_back(std::move(*again));
        if (isDeadEnd(chain.back().rule))
            return chain;
    }
    return arrived() ? std::optional(std::move(chain)) : std::nullopt;
}

/// The board on which the chain's step `index` was found.
Board boardBefore(const Trial& trial, Board board, std::size_t index)
{
    board.mark(trial.supposed);
    for (const Finding& step : std::span(trial.chain).first(index))
        board.mark(step.change);
    return board;
}

} // namespace

Trial follow(const Board& board, const Change& supposed, Grade most, Budget& budget)
{
    Trial trial{.supposed = board.news(supposed)};
    followOn(trial, board.with(supposed), most, budget);
    return trial;
}

void extend(Trial& trial, const Board& board, Finding finding, Budget& budget)
{
    const Board next = board.with(trial.outcome | finding.change);
    trial.chain.push_back(std::move(finding));
    followOn(trial, next, Grade::Hard, budget);
}

void cutShort(Trial& trial, const Board& board, Grade most, Budget& budget)
{
    // A dead end stays in sight as marks are added, so the search can walk back until it is lost.
    while (trial.chain.size() > 1) {
        Situation situation(boardBefore(trial, board, trial.chain.size() - 2), budget);
        std::optional<Finding> deadEnd = findDirectly(situation, most, Wanted::DeadEnd);
        if (!deadEnd)
            return;
        trial.chain.pop_back();
        trial.chain.back() = std::move(*deadEnd);
    }
}

void prune(Trial& trial, const Board& board, const Change& goal, Budget& budget)
{
    const Change* const target = trial.fails() ? nullptr : &goal;
    std::vector<Finding>& chain = trial.chain;
    // A supposition within the chain rests on all that came before it, so pruning stops there.
    for (std::size_t index = chain.size(); index-- > 0 && chain[index].technique != nullptr;) {
        if (auto rest = replay(boardBefore(trial, board, index), std::span(chain).subspan(index + 1), target,
                               budget)) {
            chain.resize(index);
            std::ranges::move(*rest, std::back_inserter(chain));
        }
    }
}

} // namespace gridfire::puzzle
