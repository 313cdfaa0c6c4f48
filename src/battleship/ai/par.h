#pragma once

#include "battleship/ai/shooter.h"

namespace gridfire::battleship {

/// How many shots each level needs on average.
using Pars = std::map<Level, double>;

/// To sink a random fleet. But for the presets fired shot by shot, it has to play some games, and leaves out
/// the admiral, who would take minutes. Meaningless if stopped.
Pars parsUnder(const Rules& rules, const std::stop_token& stop = {});

/// The level whose par is nearest to a rating.
Level levelLike(double shots, const Pars& pars);

struct Endurance {
    Level against = Level::Captain;
    double shots = 0;   ///< That the fleet lasts, on average.
    double average = 0; ///< That a random fleet lasts.
};

/// Lets the captain and, where it has a par, the admiral sink `fleet` again and again, shot by shot. That
/// takes seconds under Russian rules. The admiral expects a stranger, unless `habits` has styles.
std::vector<Endurance> enduranceOf(const Fleet& fleet, Rules rules, const Habits& habits, OddsCache& cache,
                                   const std::stop_token& stop = {});

} // namespace gridfire::battleship
