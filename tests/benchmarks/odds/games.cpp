#include "games.h"

#include "../../support/battleship_game.h"

#include <cmath>
#include <cstdio>

namespace gridfire::battleship {

void Mean::add(double value)
{
    ++count_;
    sum_ += value;
    squares_ += value * value;
}

double Mean::error() const
{
    return std::sqrt(std::max(0.0, squares_ / count_ - value() * value()) / (count_ - 1));
}

void Mean::print(std::string_view label) const
{
    std::printf("%-44s %6.2f ± %.2f  (%d games)\n", std::string(label).c_str(), value(), error(), count_);
    std::fflush(stdout);
}

Shooter shooterOf(Level level, int game, OddsCache& cache, const Habits& habits)
{
    return [level, game, habits, &cache](const HitMap& map) {
        return chooseShot(level, map, static_cast<Seed>(game), habits, cache).value();
    };
}

int shotsToSink(const Rules& rules, const Fleet& fleet, const Shooter& shooter)
{
    HitMap map(rules);
    while (!map.allSunk())
        map.record(answerShot(fleet, map, shooter(map)));
    return static_cast<int>(map.shots().size());
}

Fleet fleetOf(Level placer, const Rules& rules, int game)
{
    return placeFleet(placer, rules, static_cast<Seed>(game)).value();
}

} // namespace gridfire::battleship
