#include "control/habit_source.h"

#include "battleship/ai/learning.h"
#include "storage/disk/history.h"
#include "storage/statistics/statistics.h"

namespace gridfire::control {

HabitSource habitsFromHistory(const QString& dataFolder)
{
    return [history = storage::History(dataFolder)](const battleship::Rules& rules,
                                                    const std::stop_token& stop) {
        std::vector<battleship::PastGame> past;
        const auto finished = history.counted(history.games(stop));
        for (const auto& game : storage::gamesToLearnFrom(finished, rules, battleship::kGamesRemembered))
            past.push_back({game.fleet, game.shots});
        return battleship::learnHabits(rules, past);
    };
}

} // namespace gridfire::control
