#pragma once

#include "battleship/ai/learning.h"
#include "battleship/record/body.h"
#include "storage/statistics/statistics.h"

// What the history keeps of a battle, and what past battles show of the person's habits.
namespace gridfire::storage {

Ruleset rulesetOf(const battleship::Rules& rules);
battleship::Rules battleshipRulesOf(const Ruleset& ruleset);

/// Its length is the person's shots. Between two people it is the winner's, or else the most of either.
void summariseBattle(const BattleshipBody& body, Seat person, GameSummary& summary);

/// The person's fleet and shots. Empty unless it is a battle against the computer that has begun.
battleship::PastGame playIn(const GameSummary& battle);

/// The habit of that seat's by which an admiral knew where to look in this battle, if there was one.
std::optional<battleship::Haunt> habitUsedAgainst(const BattleshipBody& body, Seat seat,
                                                  battleship::OddsCache& cache,
                                                  const std::stop_token& stop = {});

/// Of the finished battles on the size of board played most, retries left out.
struct HeatMaps {
    int games = 0;
    Grid<int> placing;  ///< In how many of them a ship of the person's lay on each cell.
    Grid<int> shooting; ///< In how many the cell was among the person's opening shots.
};

/// `games` is what History::counted() returns, the latest first.
HeatMaps heatMapsOf(const std::vector<GameSummary>& games, const Filter& filter);

/// What the admiral learns from: the latest `count` of the finished `games` against the computer with this
/// board, contact rule and fleet, the oldest first. Of games with the same seed and placing, only the first
/// counts.
std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count);

/// The person's shots with ordinary luck in a finished battle of the history. The first time it has to review
/// the game, and keeps the answer in the data folder. Nothing if the game is too short or unreadable, or if
/// stopped.
std::optional<double> ratingOf(const GameSummary& battle, const QString& dataFolder,
                               battleship::OddsCache& cache, const std::stop_token& stop = {});

/// Of the `counted` games of the history, those that the admiral learns from.
std::vector<battleship::PastGame> pastGamesOf(const std::vector<GameSummary>& counted,
                                              const battleship::Rules& rules);

} // namespace gridfire::storage
