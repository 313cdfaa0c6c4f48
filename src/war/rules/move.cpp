#include "war/rules/move.h"

namespace gridfire::war {

Chance drawChance(Seed seed, int round, Extras extras)
{
    // Everything is drawn whatever the switches, so that one switch never changes another's luck.
    Random random(seed, "war chance", round);
    const int sky = random.below(100);
    const bool eventful = random.below(kRoundsPerEvent) == 0;
    const RoundEvent event = random.pick(kRoundEvents);

    Chance chance;
    if (extras.weather && sky < kRainPercent + kFogPercent)
        chance.forecast = sky < kRainPercent ? Weather::Rain : Weather::Fog;
    if (extras.events && eventful && round > 1)
        chance.event = event;
    return chance;
}

} // namespace gridfire::war
