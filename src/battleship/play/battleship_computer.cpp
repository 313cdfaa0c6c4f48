#include "battleship/play/battleship_computer.h"

#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"

namespace gridfire::control {

BattleshipComputer::BattleshipComputer(BattleshipSeatView& view, const Pace& pace, storage::Briefing briefing,
                                       HabitSource recall, std::shared_ptr<battleship::OddsCache> cache)
    : ComputerDriver(pace), view_(view), briefing_(std::move(briefing)), recall_(std::move(recall)),
      cache_(std::move(cache))
{
}

double BattleshipComputer::beatsToWait() const
{
    constexpr double kBeatsPerFurtherShell = 0.4;
    if (view_.placing())
        return 0;
    const std::vector<battleship::Event> events = view_.observation().events;
    return events.empty()
               ? 1
               : 1 + kBeatsPerFurtherShell * static_cast<double>(std::ssize(events.back().shots) - 1);
}

Search BattleshipComputer::placeFleet()
{
    struct HiddenFleet {
        battleship::Habits habits;
        std::optional<battleship::Fleet> fleet;
    };
    return makeSearch(
        [level = briefing_.level, seed = briefing_.seed, rules = view_.rules(), recall = recall_,
         cache = cache_](const std::stop_token& stop) {
            const auto past = recall ? recall(rules, stop) : std::vector<battleship::PastGame>();
            const battleship::Habits habits = level == battleship::Level::Admiral
                                                  ? battleship::learnHabits(rules, past, *cache, stop)
                                                  : battleship::Habits{};
            return HiddenFleet{habits, battleship::placeFleet(level, rules, seed, habits)};
        },
        [this](const HiddenFleet& layout) {
            briefing_.habits = layout.habits;
            if (layout.fleet)
                view_.sealFleet(*layout.fleet, layout.habits);
        });
}

Search BattleshipComputer::fire()
{
    return makeSearch(
        [briefing = briefing_, map = view_.observation().enemyWaters, count = view_.volleySize(),
         cache = cache_](const std::stop_token& stop) {
            return battleship::chooseVolley(briefing.level, map, count, briefing.seed, briefing.habits,
                                            *cache, stop);
        },
        // The rules check the computer's move like anyone's. One that is missing or illegal forfeits the
        // game, so that the player is never left waiting.
        [this](const battleship::Volley& volley) {
            if (view_.fire(volley))
                view_.surrender();
        });
}

} // namespace gridfire::control
