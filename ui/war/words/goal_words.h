#pragma once

// A scenario's goals and medals, in the player's language.

#include "ui/war/words/war_names.h"
#include "war/record/scenario_notes.h"

#include <QStringList>

namespace gridfire::ui::war_view {

/// A text of the scenario's own, in the window's language if it has that.
QString localText(const storage::Texts& texts);
/// "4. Hold the pass" for a mission.
QString scenarioTitle(const storage::Texts& title, std::optional<int> mission);
/// "The ford, by Zoë" for a scenario that names its author.
QString titleWithAuthor(const storage::ScenarioNotes& notes);

/// "Hold E4, E5 for 6 rounds in a row, by round 8".
QString describeGoal(const war::Goal& goal, Army doer = Army::Own);
/// "3 rounds to go", or "Done".
QString describeWhatIsLeft(const war::Task& task);
enum class GoalProgress { Told, Untold };
/// One line for each goal of the observing side, and then each of the enemy's. With no goal of its own, it is
/// told how else to win.
QStringList describeTasks(const war::Observation& view, GoalProgress progress = GoalProgress::Told);

QString medalName(storage::Medal medal);
QString medalArt(storage::Medal medal);
/// "Gold: by round 6, with no losses". Empty if the scenario sets no such medal.
QString describePar(const storage::ScenarioNotes& notes, storage::Medal medal);

} // namespace gridfire::ui::war_view
