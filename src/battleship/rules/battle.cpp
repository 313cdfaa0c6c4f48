#include "battleship/rules/battle.h"

namespace gridfire::battleship {

std::vector<Volley> volleysOf(const std::vector<Event>& events, Seat shooter)
{
    const auto isVolley = [&](const Event& event) { return event.seat == shooter && !event.isSurrender(); };
    return mapped(filtered(events, isVolley), &Event::targets);
}

Battle::Battle(const Rules& rules, Seat starter) : hitMaps_{HitMap(rules), HitMap(rules)}, toMove_(starter) {}

int Battle::volleySize(Seat shooter) const
{
    const HitMap& map = hitMaps_[shooter];
    if (map.rules().turn != TurnRule::Salvo)
        return 1;
    return static_cast<int>(std::min(hitMaps_[opponentOf(shooter)].lengthsAfloat().size(),
                                     map.cellsMarked(Mark::Unknown).size()));
}

std::optional<Refusal> Battle::check(const Move& move) const
{
    if (over())
        return Refusal::GameOver;
    if (move.targets.empty())
        return std::nullopt;
    if (move.seat != toMove_)
        return Refusal::NotYourTurn;
    if (std::ssize(move.targets) != volleySize(move.seat))
        return Refusal::WrongCount;
    for (const Cell cell : move.targets) {
        if (const auto refusal = hitMaps_[move.seat].checkTarget(cell))
            return refusal;
        if (std::ranges::count(move.targets, cell) > 1)
            return Refusal::CalledTwice;
    }
    return std::nullopt;
}

void Battle::record(const Event& event)
{
    events_.push_back(event);
    if (event.isSurrender()) {
        winner_ = opponentOf(event.seat);
        return;
    }
    HitMap& map = hitMaps_[event.seat];
    for (const Shot& shot : event.shots) {
        map.record(shot);
        if (map.allSunk()) {
            winner_ = event.seat;
            return;
        }
    }
    const Answer answer = event.shots.back().answer;
    const bool shootsAgain = (map.rules().turn == TurnRule::AgainOnHit && answer != Answer::Miss) ||
                             (map.rules().turn == TurnRule::AgainUntilSunk && answer == Answer::Hit);
    if (!shootsAgain)
        toMove_ = opponentOf(event.seat);
}

Observation Battle::observe(Seat seat, std::optional<Fleet> ownFleet) const
{
    return {seat, std::move(ownFleet), hitMaps_[opponentOf(seat)], hitMaps_[seat], events_, toMove_, winner_};
}

} // namespace gridfire::battleship
