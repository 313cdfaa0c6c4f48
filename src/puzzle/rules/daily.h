#pragma once

#include "puzzle/rules/puzzle.h"

#include <chrono>

namespace gridfire::puzzle {

/// From Monday to Sunday.
inline constexpr std::array<Kind, 7> kDailyWeek{{{{6, 6}, Grade::Easy},
                                                 {{8, 8}, Grade::Easy},
                                                 {{8, 8}, Grade::Medium},
                                                 {{10, 10}, Grade::Medium},
                                                 {{8, 8}, Grade::Hard},
                                                 {{10, 10}, Grade::Hard},
                                                 {{10, 10}, Grade::Expert}}};

/// After so many weeks the puzzles repeat.
inline constexpr int kDailyWeeks = 208;

Kind dailyKind(std::chrono::year_month_day date);

/// The same for everyone and in every release, for any valid date. It has no title, and takes no time.
Puzzle dailyPuzzle(std::chrono::year_month_day date);

} // namespace gridfire::puzzle
