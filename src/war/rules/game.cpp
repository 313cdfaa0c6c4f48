#include "war/rules/game.h"

#include "war/rules/effects.h"

namespace gridfire::war {

Game::Game(const Setup& setup) : start_(initialState(setup)), state_(start_), atUndoBarrier_(start_) {}

Game Game::fromPosition(State position)
{
    Events unheard;
    lookAround(position, unheard);
    Game game;
    game.start_ = game.atUndoBarrier_ = game.state_ = std::move(position);
    return game;
}

Result<Events, Refusal> Game::apply(const Move& move)
{
    const auto* surrender = std::get_if<Surrender>(&move);
    const Seat seat = surrender != nullptr ? surrender->seat : state_.toMove.value_or(state_.starter);
    if (const std::optional<Refusal> refusal = whyIllegal(observe(seat), move))
        return *refusal;
    const Knowledge& knowledge = state_.sides[seat].knowledge;
    const Outlook lookedAt = knowledge.thisTurn;
    const CellSet explored = knowledge.chart.explored;
    const std::optional<Seat> turn = state_.toMove;
    const int roundBefore = state_.round;

    Events events;
    perform(state_, seat, move, events);
    if (const auto outcome =
            state_.outcome ? std::nullopt : judgeGoals(state_, seat, Occasion::AfterMove, events))
        endGame(state_, *outcome, events);
    moves_.push_back(move);

    if (state_.round != roundBefore)
        pastArmyValues_.push_back(state_.armyValues());
    // Enemies stand still during a turn, so only a look at a new cell can show anything new, or a task that
    // counts a hidden loss.
    if (state_.toMove != turn || state_.outcome || knowledge.thisTurn != lookedAt ||
        knowledge.chart.explored != explored || holds<TaskChanged>(events.unfogged)) {
        undoBarrier_ = moves_.size();
        atUndoBarrier_ = state_;
    }
    return events;
}

bool Game::undo()
{
    if (!canUndo())
        return false;
    const std::vector<Move> kept(moves_.begin() + static_cast<std::ptrdiff_t>(undoBarrier_),
                                 moves_.end() - 1);
    moves_.resize(undoBarrier_);
    state_ = atUndoBarrier_;
    for (const Move& move : kept)
        static_cast<void>(apply(move)); // It was legal the first time.
    return true;
}

std::vector<PerSeat<int>> Game::armyValueByRound() const
{
    std::vector<PerSeat<int>> values = pastArmyValues_;
    values.push_back(state_.armyValues());
    return values;
}

} // namespace gridfire::war
