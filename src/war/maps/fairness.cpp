#include "war/maps/fairness.h"

#include "war/ai/self_play.h"

#include <algorithm>

namespace gridfire::war {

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
