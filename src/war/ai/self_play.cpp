#include "war/ai/self_play.h"

#include "war/ai/intel.h"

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

Trial playTrial(const Setup& setup, Seed seed)
{
    const SelfPlay match = selfPlay(setup, {Player::General, Player::General}, seed);
    Trial trial{.rounds = match.rounds};
    if (const std::optional<Outcome> outcome = match.game.outcome())
        trial.winner = outcome->winner;
    for (const Move& move : match.game.moves()) {
        if (const auto* attack = std::get_if<Attack>(&move))
            trial.attacked.push_back(attack->target);
    }
    return trial;
}

void Fairness::add(const Trial& trial)
{
    ++(trial.winner ? wins[*trial.winner] : draws);
    rounds.insert(std::ranges::upper_bound(rounds, trial.rounds), trial.rounds);
    for (const Cell cell : trial.attacked)
        ++attacks[cell];
}

std::optional<Seat> Fairness::favoured() const
{
    constexpr int kMostFairPercent = 65;
    const Seat ahead = wins.first > wins.second ? Seat::First : Seat::Second;
    return 100 * wins[ahead] > kMostFairPercent * (games() - draws) ? std::optional(ahead) : std::nullopt;
}

} // namespace gridfire::war
