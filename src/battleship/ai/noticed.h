#pragma once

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

} // namespace gridfire::battleship
