#include "battleship/ai/par.h"

#include "battleship/ai/learning.h"
#include "battleship/ai/placement.h"

#include <cmath>

namespace gridfire::battleship {
namespace {

/// A hundred on a board of 10×10, and fewer on a larger one.
int trialsUnder(const Rules& rules)
{
    return 10'000 / std::max(100, rules.board.area());
}

double meanShots(Level level, const Rules& rules, const std::vector<Fleet>& fleets, const Habits& habits,
                 OddsCache& cache, const std::stop_token& stop)
{
    // Volleys shrink as the shooter's own ships sink.
    const int volleySize = rules.turn == TurnRule::Salvo ? (2 * rules.shipCount() + 2) / 3 : 1;
    Random seeds(Seed{}, "par");
    double shots = 0;
    for (const Fleet& fleet : fleets) {
        const Seed seed = seeds.nextSeed();
        HitMap map(rules);
        while (!map.allSunk() && !stop.stop_requested()) {
            for (const Cell cell : chooseVolley(level, map, volleySize, seed, habits, cache, stop)) {
                if (!map.allSunk())
                    map.record(answerShot(fleet, map, cell));
            }
        }
        shots += static_cast<double>(map.shots().size());
    }
    return shots / static_cast<double>(std::max<std::size_t>(1, fleets.size()));
}

} // namespace

Pars parsUnder(const Rules& rules, const std::stop_token& stop)
{
    using enum Level;
    // Measured by admiral_benchmark, as docs/admiral.md says.
    if (rules.turn != TurnRule::Salvo && presetOf(rules) == Preset::Classic)
        return {{Cadet, 95.4}, {Sailor, 59.6}, {Captain, 44.7}, {Admiral, 43.9}};
    if (rules.turn != TurnRule::Salvo && presetOf(rules) == Preset::Russian)
        return {{Cadet, 75.3}, {Sailor, 59.6}, {Captain, 57.6}, {Admiral, 55.5}};

    Random random(Seed{}, "par fleets");
    std::vector<Fleet> fleets;
    for (int trial = 0; trial < trialsUnder(rules) && !stop.stop_requested(); ++trial) {
        if (const auto fleet = randomFleet(rules, random))
            fleets.push_back(*fleet);
    }
    OddsCache unused;
    Pars pars;
    for (const Level level : {Cadet, Sailor, Captain})
        pars[level] = meanShots(level, rules, fleets, {}, unused, stop);
    return pars;
}

Level levelLike(double shots, const Pars& pars)
{
    // Of the rounded figure, so that the same number on screen always gets the same name.
    const auto distance = [&](const auto& par) { return std::abs(par.second - std::round(shots)); };
    return std::ranges::min_element(pars, {}, distance)->first;
}

std::vector<Endurance> enduranceOf(const Fleet& fleet, Rules rules, const Habits& habits, OddsCache& cache,
                                   const std::stop_token& stop)
{
    constexpr int kAdmiralsTrials = 12;
    rules.turn = TurnRule::Alternate;
    const Habits expected = habits.styles ? habits : learnHabits(rules, {}, cache);
    std::vector<Endurance> lasting;
    for (const auto& [level, par] : parsUnder(rules, stop)) {
        const std::vector fleets(level == Level::Admiral ? kAdmiralsTrials : trialsUnder(rules), fleet);
        if (level >= Level::Captain)
            lasting.push_back({level, meanShots(level, rules, fleets, expected, cache, stop), par});
    }
    return lasting;
}

} // namespace gridfire::battleship
