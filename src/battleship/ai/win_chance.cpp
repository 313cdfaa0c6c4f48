#include "battleship/ai/win_chance.h"

#include <cmath>
#include <numeric>

namespace gridfire::battleship {
namespace {

/// A forecast of the shooter's shots, in turns.
Forecast inTurns(Forecast shots, const Battle& battle, Seat shooter)
{
    const HitMap& map = battle.hitMapOf(shooter);
    const std::vector<int>& fleet = map.rules().fleet;
    const double misses = shots.shots - (std::accumulate(fleet.begin(), fleet.end(), 0) - map.hitCount());
    const double volley = battle.volleySize(shooter);
    switch (map.rules().turn) {
    case TurnRule::Alternate: break;
    case TurnRule::AgainOnHit: return {misses + 1, shots.variance};
    case TurnRule::AgainUntilSunk:
        return {misses + static_cast<double>(map.lengthsAfloat().size()), shots.variance};
    // The last volley is a whole turn, however few of its shots are needed. And luck counts for more, as each
    // sinking takes a shot from the enemy.
    case TurnRule::Salvo:
        return {(shots.shots + (volley - 1) / 2) / volley, 3 * shots.variance / (volley * volley)};
    }
    return shots;
}

/// The side to move wins if it needs no more turns than the other. The difference is taken to be normal.
double chanceOfMover(Forecast mover, Forecast other)
{
    constexpr double kVarianceOfRounding = 0.1;
    const double lead = other.shots - mover.shots + 0.5;
    return std::erfc(-lead / std::sqrt(2 * (mover.variance + other.variance + kVarianceOfRounding))) / 2;
}

} // namespace

std::vector<double> winChances(const Battle& battle, Seat seat, const PerSeat<Review>& reviews)
{
    const std::vector<Event>& events = battle.events();
    Battle now(battle.hitMapOf(seat).rules(), events.empty() ? battle.toMove() : events.front().seat);
    PerSeat<std::size_t> volleys;
    const auto turnsOf = [&](Seat each) {
        return inTurns(reviews[each].forecasts[volleys[each]], now, each);
    };
    const auto chanceNow = [&] {
        if (now.over())
            return now.winner() == seat ? 1.0 : 0.0;
        const double chance = chanceOfMover(turnsOf(now.toMove()), turnsOf(opponentOf(now.toMove())));
        return now.toMove() == seat ? chance : 1 - chance;
    };
    std::vector<double> chances{chanceNow()};
    for (const Event& event : events) {
        now.record(event);
        volleys[event.seat] += event.isSurrender() ? 0 : 1;
        chances.push_back(chanceNow());
    }
    return chances;
}

} // namespace gridfire::battleship
