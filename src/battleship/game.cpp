#include "battleship/game.h"

#include <cassert>

namespace gridfire::battleship {
namespace {

bool shootsAgain(TurnRule rule, Answer answer)
{
    switch (rule) {
    case TurnRule::Alternate: return false;
    case TurnRule::AgainOnHit: return answer != Answer::Miss;
    case TurnRule::AgainUntilSunk: return answer == Answer::Hit;
    }
    return false;
}

} // namespace

Game::Game(Setup setup)
    : setup_(std::move(setup)), hitMaps_{HitMap(setup_.rules), HitMap(setup_.rules)}, toMove_(setup_.starter)
{
    assert(!checkFleet(setup_.rules, setup_.fleets.first) && !checkFleet(setup_.rules, setup_.fleets.second));
}

Result<Event, Refusal> Game::apply(const Move& move)
{
    if (over())
        return Refusal::GameOver;
    const Seat enemy = opponentOf(move.seat);
    if (!move.target) {
        winner_ = enemy;
        return events_.emplace_back(Event{move.seat, std::nullopt});
    }
    if (move.seat != toMove_)
        return Refusal::NotYourTurn;
    HitMap& map = hitMaps_[move.seat];
    if (const auto refusal = map.checkTarget(*move.target))
        return *refusal;

    const Shot shot = answerShot(setup_.fleets[enemy], map, *move.target);
    map.record(shot);
    if (map.allSunk())
        winner_ = move.seat;
    else if (!shootsAgain(setup_.rules.turn, shot.answer))
        toMove_ = enemy;
    return events_.emplace_back(Event{move.seat, shot});
}

std::vector<Move> Game::moves() const
{
    std::vector<Move> played;
    played.reserve(events_.size());
    for (const Event& event : events_)
        played.push_back(event.shot ? Move::fire(event.seat, event.shot->cell) : Move::surrender(event.seat));
    return played;
}

Observation Game::observe(Seat seat) const
{
    return {seat, setup_.fleets[seat], hitMaps_[opponentOf(seat)], hitMaps_[seat], events_, toMove_, winner_};
}

Game Game::rewoundTo(int moveCount) const
{
    Game earlier(setup_);
    for (const Move& move : moves()) {
        if (std::ssize(earlier.events_) >= moveCount || !earlier.apply(move))
            break;
    }
    return earlier;
}

} // namespace gridfire::battleship
