#include "battleship/ai/learning.h"

#include "battleship/ai/fleet_styles.h"
#include "habitual_fleets.h"
#include "trials.h"

#include <cstdio>

namespace gridfire::battleship {
namespace {

constexpr int kGamesLearnedFrom = 10;
/// The effects of habits are large, so few players show them.
constexpr int kGamesPerPlayer = 10;

/// Each player is met with the same fleet three times.
void tryPlayers(const Habit& habit, const Rules& rules, int players, Random& random, OddsCache& cache)
{
    Mean plain;
    Mean first;
    Mean eleventh;
    for (int player = 1; player <= players; ++player) {
        std::vector<PastGame> history(kGamesLearnedFrom);
        for (PastGame& game : history)
            game.fleet = habit.fleetOf(rules, random, player);
        const Fleet fleet = habit.fleetOf(rules, random, player);
        const auto shotsWith = [&](const Habits& habits) {
            return shotsToSink(rules, fleet, shooterOf(Level::Admiral, player, cache, habits));
        };
        plain.add(shotsWith({}));
        first.add(shotsWith(learnHabits(rules, {}, cache)));
        eleventh.add(shotsWith(learnHabits(rules, history, cache)));
    }
    std::puts(std::string(habit.name).c_str());
    plain.print("  taken for uniform");
    first.print("  first game");
    eleventh.print("  after ten games");
}

} // namespace

void tryLearning(const Rules& rules, int games)
{
    OddsCache cache;
    Random random(Seed{1}, "players");
    for (const Habit& habit : allHabits())
        tryPlayers(habit, rules, games / kGamesPerPlayer, random, cache);
}

void tryKnowing(const Rules& rules, int games)
{
    OddsCache cache;
    for (const FleetStyle style : {FleetStyle::Rim, FleetStyle::Packed}) {
        const FleetMaker maker = fleetMakerFor(style, rules);
        Random random(Seed{1}, "fleets");
        Mean shots;
        for (int game = 1; game <= games; ++game) {
            const Fleet fleet = maker(random).value();
            std::vector<Cell> told;
            for (const Ship& ship : fleet) {
                for (int i = 0; ship.length > 1 && i < ship.length; ++i)
                    told.push_back(ship.origin + ship.step() * i);
            }
            const Shooter admiral = shooterOf(Level::Admiral, game, cache);
            shots.add(shotsToSink(rules, fleet, [&](const HitMap& map) {
                return map.shots().size() < told.size() ? told[map.shots().size()] : admiral(map);
            }));
        }
        shots.print(kFleetStyleNames[style]);
    }
}

} // namespace gridfire::battleship
