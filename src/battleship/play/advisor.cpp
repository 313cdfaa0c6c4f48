#include "battleship/play/advisor.h"

namespace gridfire::control {

void Advisor::ask(const battleship::HitMap& map, int hintCount)
{
    job_.run(
        [map, hintCount, cache = cache_](const std::stop_token& stop) {
            Advice advice{battleship::computeOdds(map, *cache, stop), {}};
            if (advice.odds && hintCount > 0)
                advice.hints = battleship::hintsFor(map, *advice.odds, hintCount);
            return advice;
        },
        [this](const Advice& advice) { emit answered(advice); });
}

} // namespace gridfire::control
