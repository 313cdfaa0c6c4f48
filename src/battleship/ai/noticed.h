#pragma once

#include "battleship/ai/odds_cache.h"
#include "battleship/rules/fleet.h"
#include "battleship/rules/habits.h"

namespace gridfire::battleship {

/// Those of a person's habits that the admiral is sure enough of to name.
struct Noticed {
    std::optional<Haunt> haunt; ///< Never Anywhere, and Rim stands for Shore too.
    bool gaps = false;
    bool earlyShots = false;

    friend bool operator==(const Noticed&, const Noticed&) = default;
};

Noticed noticedIn(const Habits& habits);

/// The habit by which the admiral expects this very fleet far more than it would a stranger's, if there is
/// one. Never Anywhere. Nothing if stopped.
std::optional<Haunt> habitBehind(const Fleet& fleet, const Rules& rules, const Habits& habits,
                                 OddsCache& cache, const std::stop_token& stop = {});

} // namespace gridfire::battleship
