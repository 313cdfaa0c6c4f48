#include "war/ai/self_play.h"

#include "war/ai/ledger.h"

namespace gridfire::war {
namespace {

std::chrono::nanoseconds playTurn(SelfPlay& match, Seat seat, const PlayStyle& style, Seed seed)
{
    using Clock = std::chrono::steady_clock;
    std::chrono::nanoseconds thinking{};
    while (match.game.toMove() == seat) {
        const Clock::time_point start = Clock::now();
        const Orders orders = chooseOrders(style, match.game.observe(seat), seed);
        thinking += Clock::now() - start;
        match.refusedOrders += applyOrders(match.game, orders).refused ? 1 : 0;
    }
    return thinking;
}

} // namespace

SelfPlay selfPlay(const Setup& setup, PerSeat<Player> players, Seed seed, const Terms& terms)
{
    PerSeat<PlayStyle> style;
    for (const Seat seat : kSeats) {
        style[seat] = playStyleOf(players[seat], setup.rules);
        if (const std::optional<UnitType> type = terms.denied[seat])
            style[seat] = without(*type, style[seat]);
    }
    SelfPlay match{Game(setup)};
    Game& game = match.game;
    while (!game.outcome() && game.round() <= terms.roundCap) {
        match.rounds = game.round();
        const std::optional<Seat> seat = game.toMove();
        if (!seat) {
            static_cast<void>(game.apply(drawChance(seed, game.round(), setup.extras))); // It is due.
            continue;
        }
        const std::chrono::nanoseconds thinking = playTurn(match, *seat, style[*seat], seed);
        if (terms.onTurn)
            terms.onTurn(*seat, thinking);
        if (isLevel(players[*seat]) && isHopeless(game.observe(*seat))) {
            match.offeredToSurrender[*seat] = true;
            if (terms.resign)
                static_cast<void>(game.apply(Surrender{*seat}));
        }
    }
    return match;
}

} // namespace gridfire::war
