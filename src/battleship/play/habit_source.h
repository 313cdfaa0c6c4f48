#pragma once

#include "battleship/ai/learning.h"
#include "storage/statistics/summary.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace gridfire::control {

/// Looks up the games that show the person's habits under some rules. Runs on the worker.
using HabitSource =
    std::function<std::vector<battleship::PastGame>(const battleship::Rules&, const std::stop_token&)>;

/// Of the `counted` games of the history, those that the admiral learns from.
std::vector<battleship::PastGame> pastGamesOf(const std::vector<storage::GameSummary>& counted,
                                              const battleship::Rules& rules);

/// Draws on the finished games in the history, and so never on the game being played.
HabitSource habitsFromHistory(const QString& dataFolder);

} // namespace gridfire::control
