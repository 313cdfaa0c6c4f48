#include "battleship/ai/learning.h"

#include "games.h"
#include "trials.h"

#include <cstdio>

namespace gridfire::battleship {
namespace {

constexpr int kGamesLearnedFrom = 10;
/// The effects of habits are large, so few games show them.
constexpr int kGamesPerPlayerWithHabits = 10;

/// Every ship lies along an edge of the board.
Fleet edgeFleet(const Rules& rules, Random& random)
{
    constexpr int kTriesPerShip = 100;
    const int side = rules.board.width;
    Draft draft(rules.fleet.size());
    for (int slot = 0, tries = 0; slot < rules.shipCount();) {
        const int along = random.below(side - rules.fleet[slot] + 1);
        const int edge = random.below(2) * (side - 1);
        const Ship ship = random.below(2) == 0
                              ? Ship{{along, edge}, Orientation::Horizontal, rules.fleet[slot]}
                              : Ship{{edge, along}, Orientation::Vertical, rules.fleet[slot]};
        if (!checkPlacement(rules, draft, slot, ship)) {
            draft[slot++] = ship;
            tries = 0;
        } else if (++tries == kTriesPerShip) {
            draft = Draft(rules.fleet.size());
            slot = tries = 0;
        }
    }
    return toFleet(draft).value();
}

/// `fleetOfPlayer` gives that player's next fleet. Each player is met for an eleventh game, with learning on
/// and off.
void tryPlayers(const char* kind, const Rules& rules, int players,
                const std::function<Fleet(int)>& fleetOfPlayer, OddsCache& cache)
{
    Mean plain;
    Mean saved;
    int withHabits = 0;
    for (int player = 1; player <= players; ++player) {
        std::vector<PastGame> history(kGamesLearnedFrom);
        for (PastGame& game : history)
            game.fleet = fleetOfPlayer(player);
        const Habits habits = learnHabits(rules, history);
        const Fleet fleet = fleetOfPlayer(player);
        if (habits.ships.empty()) {
            saved.add(0); // The two games would be the same, shot for shot.
            continue;
        }
        ++withHabits;
        const int shots = shotsToSink(rules, fleet, shooterOf(Level::Admiral, player, cache));
        plain.add(shots);
        saved.add(shots - shotsToSink(rules, fleet, shooterOf(Level::Admiral, player, cache, habits)));
    }
    std::printf("%s: habits seen in %d of %d players\n", kind, withHabits, players);
    if (withHabits > 1)
        plain.print("  shots against those, learning off");
    saved.print("  shots saved by learning, over all");
}

} // namespace

void tryLearning(const Rules& rules, int games)
{
    OddsCache cache;
    Random random(Seed{1}, "players");
    const int few = games / kGamesPerPlayerWithHabits;
    tryPlayers(
        "hugs the edges", rules, few, [&](int) { return edgeFleet(rules, random); }, cache);
    tryPlayers(
        "reuses one fleet", rules, few, [&](int player) { return fleetOf(Level::Cadet, rules, player); },
        cache);
    tryPlayers(
        "places uniformly", rules, games, [&](int) { return randomFleet(rules, random).value(); }, cache);
}

} // namespace gridfire::battleship
