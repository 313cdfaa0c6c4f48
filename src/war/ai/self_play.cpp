#include "war/ai/self_play.h"

#include "war/ai/ledger.h"

namespace gridfire::war {

SelfPlay selfPlay(const Setup& setup, PerSeat<Player> players, Seed seed, const Terms& terms)
{
    const auto styleOf = [&](Seat seat) {
        const PlayStyle whole = playStyleOf(players[seat], setup.rules);
        return terms.denied[seat] ? without(*terms.denied[seat], whole) : whole;
    };
    const PerSeat<PlayStyle> style{styleOf(Seat::First), styleOf(Seat::Second)};
    SelfPlay match{Game(setup)};
    Game& game = match.game;
    while (!game.outcome() && game.round() <= terms.roundCap) {
        match.rounds = game.round();
        const std::optional<Seat> seat = game.toMove();
        if (!seat) {
            static_cast<void>(game.apply(drawChance(seed, game.round(), setup.extras))); // It is due.
            continue;
        }
        std::chrono::nanoseconds thinking{};
        while (game.toMove() == seat) {
            const auto start = std::chrono::steady_clock::now();
            const Orders orders = chooseOrders(style[*seat], game.observe(*seat), seed);
            thinking += std::chrono::steady_clock::now() - start;
            match.refusedOrders += applyOrders(game, orders).refused ? 1 : 0;
        }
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
