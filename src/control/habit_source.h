#pragma once

#include "battleship/habits.h"
#include "battleship/rules.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace gridfire::control {

/// Looks up the person's habits under some rules. Runs on the worker.
using HabitSource = std::function<battleship::Habits(const battleship::Rules&, const std::stop_token&)>;

/// Learns from the finished games in the history, and so never from the game being played.
HabitSource habitsFromHistory(const QString& dataFolder);

} // namespace gridfire::control
