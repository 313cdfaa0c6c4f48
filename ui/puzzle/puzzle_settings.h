#pragma once

#include "puzzle/ai/generator.h"
#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::puzzle_view {

/// In the order of puzzle::kSides.
enum class Size { Small, Medium, Large };
inline constexpr kit::ChoiceSetting<Size, 3> kSizeSetting{"puzzle/size", Size::Small, {{"6", "8", "10"}}};

constexpr BoardSize gridOf(Size size)
{
    const int side = puzzle::kSides.at(static_cast<std::size_t>(size));
    return {side, side};
}

/// Whether the start page offers the daily puzzle, and not that size.
inline constexpr kit::SwitchSetting kDailySetting{"puzzle/daily", true};
/// The code of a puzzle that is being typed in.
inline constexpr kit::TextSetting kDraftSetting{"puzzle/draft"};
inline constexpr kit::SwitchSetting kClockSetting{"puzzle/clock", true};
/// Whether the player has seen the lesson, or solved a puzzle without it.
inline constexpr kit::SwitchSetting kTaughtSetting{"puzzle/taught", false};

} // namespace gridfire::ui::puzzle_view
