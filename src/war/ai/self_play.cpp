#include "war/ai/self_play.h"

#include <algorithm>

namespace gridfire::war {
namespace {

std::chrono::nanoseconds playTurn(SelfPlay& match, Seat seat, Player player, Seed seed)
{
    using Clock = std::chrono::steady_clock;
    std::chrono::nanoseconds thinking{};
    while (match.game.toMove() == seat) {
        const Clock::time_point start = Clock::now();
        const Orders orders = chooseOrders(player, match.game.observe(seat), seed);
        thinking += Clock::now() - start;
        match.refusedOrders += applyOrders(match.game, orders).refused ? 1 : 0;
    }
    return thinking;
}

} // namespace

SelfPlay selfPlay(const Setup& setup, PerSeat<Player> players, Seed seed, int roundCap,
                  const TurnTimer& onTurn)
{
    SelfPlay match{Game(setup)};
    Game& game = match.game;
    while (!game.outcome() && game.round() <= roundCap) {
        if (const std::optional<Seat> seat = game.toMove()) {
            const std::chrono::nanoseconds thinking = playTurn(match, *seat, players[*seat], seed);
            if (onTurn)
                onTurn(*seat, thinking);
        } else {
            static_cast<void>(game.apply(drawChance(seed, game.round(), setup.extras))); // It is due.
        }
    }
    match.rounds = std::min(game.round(), roundCap);
    return match;
}

} // namespace gridfire::war
