#pragma once

#include "storage/statistics/statistics.h"

namespace gridfire::ui::opponents {

/// Reads the history off the UI thread. `done` runs later on the caller's, unless `owner` is gone by then.
void readStandings(QObject& owner, const QString& dataFolder,
                   std::function<void(const storage::Standings&)> done);

/// "Ann 3 – 1 Bob", or "Player 1: 3, Player 2: 1" where a name would run into the figures.
QString scoreBetween(const PerSeat<QString>& names, PerSeat<int> wins);

/// "3 won, 1 lost", or of two people "Ann 3 – 1 Bob". Empty if they have finished no game.
QString scoreText(const storage::Standings& standings, storage::GameKind kind,
                  const storage::Opponent& opponent);

/// What was found of the other side's play in a network game that is over. Empty for any other game.
QString verdictOn(const storage::Record& record);

} // namespace gridfire::ui::opponents
