#pragma once

#include "battleship/ai/learning.h"
#include "battleship/ai/shooter.h"
#include "battleship/cli/battleship_trial.h"

#include <chrono>
#include <span>

namespace gridfire::cli {

/// What it took to sink one fleet.
struct Sinking {
    int shots = 0;                               ///< Up to the winning one.
    std::vector<std::chrono::nanoseconds> times; ///< One for each volley.
};

/// The shooter of a trial, for one game after another on one thread.
class Contestant {
public:
    explicit Contestant(const Trial& trial) : trial_(trial) {}
    virtual ~Contestant() = default;

    /// Starts afresh, with nothing but these games behind it.
    virtual void prepare(Seed seed, std::span<const battleship::PastGame> before) = 0;

    /// What it expects of the fleet, as far as a record can hold that.
    virtual battleship::Habits habits() const { return {}; }

    Sinking sink(const battleship::Fleet& fleet);

protected:
    const Trial& trial() const { return trial_; }

    virtual void beginGame() {}
    /// `count` different open cells, or all that are left.
    virtual battleship::Volley call(const battleship::HitMap& map, int count) = 0;
    virtual void observe(const battleship::Shot& /*shot*/) {}

private:
    const Trial& trial_;
};

class LevelContestant : public Contestant {
public:
    LevelContestant(const Trial& played, battleship::OddsCache& cache) : Contestant(played), cache_(cache) {}

    void prepare(Seed seed, std::span<const battleship::PastGame> before) override;
    battleship::Habits habits() const override { return habits_; }

protected:
    battleship::Volley call(const battleship::HitMap& map, int count) override;

private:
    battleship::OddsCache& cache_;
    Seed seed_{};
    battleship::Habits habits_;
};

} // namespace gridfire::cli
