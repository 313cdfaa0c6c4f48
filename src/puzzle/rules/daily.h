#pragma once

#include "puzzle/rules/grade.h"
#include "puzzle/rules/puzzle.h"

#include <chrono>

namespace gridfire::puzzle {

struct DailyKind {
    int side = 0;
    Grade grade = Grade::Easy;
};

/// From Monday to Sunday.
inline constexpr std::array<DailyKind, 7> kDailyWeek{{{6, Grade::Easy},
                                                      {8, Grade::Easy},
                                                      {8, Grade::Medium},
                                                      {10, Grade::Medium},
                                                      {8, Grade::Hard},
                                                      {10, Grade::Hard},
                                                      {10, Grade::Expert}}};

/// After so many weeks the puzzles repeat.
inline constexpr int kDailyWeeks = 208;

DailyKind dailyKind(std::chrono::year_month_day date);

/// The same for everyone and in every release, for any valid date. It has no title, and takes no time.
Puzzle dailyPuzzle(std::chrono::year_month_day date);

} // namespace gridfire::puzzle
