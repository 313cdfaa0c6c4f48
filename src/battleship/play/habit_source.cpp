#include "battleship/play/habit_source.h"

#include "battleship/record/summary.h"
#include "record/text.h"
#include "storage/disk/history.h"

namespace gridfire::control {

std::vector<battleship::PastGame> pastGamesOf(const std::vector<storage::GameSummary>& counted,
                                              const battleship::Rules& rules)
{
    std::vector<battleship::PastGame> past;
    for (const auto& game : storage::gamesToLearnFrom(counted, rules, battleship::kGamesRemembered))
        past.push_back(playIn(game));
    return past;
}

HabitSource habitsFromHistory(const QString& dataFolder)
{
    return [history = storage::History(dataFolder)](const battleship::Rules& rules,
                                                    const std::stop_token& stop) {
        return pastGamesOf(history.counted(history.gamesWhere(
                               "game", storage::toQString(storage::kBattleship->name()), stop)),
                           rules);
    };
}

} // namespace gridfire::control
