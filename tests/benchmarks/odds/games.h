#pragma once

#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"

#include <functional>

namespace gridfire::battleship {

/// A mean with its standard error.
class Mean {
public:
    void add(double value);
    double value() const { return sum_ / count_; }
    double error() const;
    void print(std::string_view label) const;

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

using Shooter = std::function<Cell(const HitMap&)>;

Shooter shooterOf(Level level, int game, OddsCache& cache, const Habits& habits = {});

int shotsToSink(const Rules& rules, const Fleet& fleet, const Shooter& shooter);

/// The fleet that `placer` brings to the game of that number. Below the admiral, it is uniformly random.
Fleet fleetOf(Level placer, const Rules& rules, int game);

} // namespace gridfire::battleship
