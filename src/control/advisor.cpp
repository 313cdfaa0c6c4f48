#include "control/advisor.h"

#include "battleship/ai/shooter.h"

namespace gridfire::control {

void Advisor::ask(Question question, const battleship::HitMap& map)
{
    thread_.run(makeTask(
        [question, map, cache = cache_](const std::stop_token& stop) {
            Advice advice{battleship::computeOdds(map, *cache, stop), std::nullopt};
            // Not the game's seed, from which the enemy's fleet was drawn.
            if (question == Question::OddsAndHint)
                advice.hint =
                    battleship::chooseShot(battleship::Level::Admiral, map, Seed{}, {}, *cache, stop);
            return advice;
        },
        [this](const Advice& advice) { emit answered(advice); }));
}

} // namespace gridfire::control
