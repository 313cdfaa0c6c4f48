#pragma once

#include "puzzle/record/body.h"
#include "storage/statistics/statistics.h"

#include <map>

// What the history keeps of a puzzle. A summary's length is its seconds.

namespace gridfire::puzzle {

storage::Ruleset rulesetOf(Kind kind);
Kind kindOf(const storage::Ruleset& rules);

/// Null unless it is a daily puzzle.
QDate dayOf(const storage::GameSummary& game);
QString titleOf(const storage::GameSummary& game);

/// The daily puzzles that have been solved. They count by their own dates, so no clock can spoil a streak,
/// and resetting the statistics leaves them.
class Diary {
public:
    explicit Diary(const storage::Standings& standings = storage::Standings());

    /// How long that day's puzzle took when it was first solved.
    std::optional<int> seconds(QDate day) const;
    /// The days in a row up to today, or up to yesterday while today's is still to be done.
    int streak(QDate today) const;
    int longestStreak() const;

private:
    std::map<QDate, int> seconds_;
};

} // namespace gridfire::puzzle
