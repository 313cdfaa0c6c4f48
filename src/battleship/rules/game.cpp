#include "battleship/rules/game.h"

#include <cassert>

namespace gridfire::battleship {

Game::Game(Setup setup) : Battle(setup.rules, setup.starter), setup_(std::move(setup))
{
    assert(!checkFleet(setup_.rules, setup_.fleets.first) && !checkFleet(setup_.rules, setup_.fleets.second));
}

Result<Event, Refusal> Game::apply(const Move& move)
{
    if (const auto refusal = check(move))
        return *refusal;
    Event event{move.seat,
                answerVolley(setup_.fleets[opponentOf(move.seat)], hitMapOf(move.seat), move.targets)};
    record(event);
    return event;
}

std::vector<Move> Game::moves() const
{
    std::vector<Move> played;
    played.reserve(events().size());
    for (const Event& event : events())
        played.push_back({event.seat, event.targets()});
    return played;
}

} // namespace gridfire::battleship
