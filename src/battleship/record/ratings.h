#pragma once

#include "battleship/ai/odds.h"
#include "storage/statistics/summary.h"

namespace gridfire::storage {

/// The person's shots with ordinary luck in a finished battle of the history. The first time it has to review
/// the game, and keeps the answer in the data folder. Nothing if the game is too short or unreadable, or if
/// stopped.
std::optional<double> ratingOf(const GameSummary& battle, const QString& dataFolder,
                               battleship::OddsCache& cache, const std::stop_token& stop = {});

} // namespace gridfire::storage
