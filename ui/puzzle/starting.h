#pragma once

#include "puzzle/ai/generator.h"
#include "puzzle/record/summary.h"
#include "ui/shell/main_window.h"

// The ways into a puzzle, and the choices that they remember.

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

puzzle::Grade gradeFrom(const storage::Opponent& choice);
puzzle::Kind rememberedKind(const kit::Preferences& preferences);
/// It takes a few milliseconds. With no seed, it draws one.
storage::Record freshRecord(puzzle::Kind kind, std::optional<Seed> given = {});

/// Goes on with that day's puzzle if it was begun.
void playDaily(shell::MainWindow& window, QDate day);
/// Plays a puzzle from elsewhere once it is known to have one solution, and otherwise opens it to be mended.
/// Of several, it asks which.
void playOneOf(shell::MainWindow& window, const std::vector<puzzle::Puzzle>& puzzles);
void showCalendar(shell::MainWindow& window);
/// Without a puzzle to mend, it goes on with what was last typed in and not played.
void showEntry(shell::MainWindow& window, const std::optional<puzzle::Puzzle>& faulty = std::nullopt);

void addPuzzleMenu(QMenu& parent, shell::MainWindow& window);
/// Says so in the status line of `page`.
void copyCode(QWidget& page, const puzzle::Puzzle& puzzle);

} // namespace gridfire::ui::puzzle_view
