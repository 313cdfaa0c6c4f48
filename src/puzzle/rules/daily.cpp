#include "puzzle/rules/daily.h"

#include "puzzle/rules/code.h"

namespace gridfire::puzzle {
namespace {

constexpr int kDailyDays = kDailyWeeks * 7;

/// The lines of resources/puzzles/daily.txt: codes without their prefix, which no release may change. A
/// table, and not a seed for each day, leaves the generator free to improve.
constexpr std::array<const char*, kDailyDays> kDailyCodes{
#include "daily_table.inc"
};

/// The day's place in the table, which starts on a Monday.
int dayInCycle(std::chrono::year_month_day date)
{
    using namespace std::chrono;
    const auto since = (sys_days(date) - sys_days(year(2024) / January / 1)).count();
    return static_cast<int>((since % kDailyDays + kDailyDays) % kDailyDays);
}

} // namespace

Kind dailyKind(std::chrono::year_month_day date)
{
    return kDailyWeek[dayInCycle(date) % 7];
}

Puzzle dailyPuzzle(std::chrono::year_month_day date)
{
    return findCode(std::string(kCodePrefix) + kDailyCodes[dayInCycle(date)]).value_or(Puzzle{});
}

} // namespace gridfire::puzzle
