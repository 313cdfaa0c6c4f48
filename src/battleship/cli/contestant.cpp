#include "battleship/cli/contestant.h"

namespace gridfire::cli {

Sinking Contestant::sink(const battleship::Fleet& fleet)
{
    beginGame();
    Sinking sinking;
    for (battleship::HitMap map(trial_.rules); !map.allSunk();) {
        const auto start = std::chrono::steady_clock::now();
        const battleship::Volley volley = call(map, trial_.volley.value_or(1));
        sinking.times.push_back(std::chrono::steady_clock::now() - start);
        for (auto cell = volley.begin(); cell != volley.end() && !map.allSunk(); ++cell, ++sinking.shots) {
            if (!map.isOpen(*cell))
                continue;
            map.record(answerShot(fleet, map, *cell));
            observe(map.shots().back());
        }
    }
    return sinking;
}

void LevelContestant::prepare(Seed seed, std::span<const battleship::PastGame> before)
{
    seed_ = seed;
    if (trial().gamesBefore)
        habits_ = learnHabits(trial().rules, before, cache_);
}

battleship::Volley LevelContestant::call(const battleship::HitMap& map, int count)
{
    return chooseVolley(std::get<battleship::Level>(trial().shooter), map, count, seed_, habits_, cache_);
}

} // namespace gridfire::cli
