#pragma once

#include "war/rules/observation.h"

#include <QString>

namespace gridfire::ui::war_view {

/// Both rule sets of State of War and its keys, as rich text.
QString warRulesHtml();
/// The same for one game: its own goals, numbers and extras, and no rule that it lacks.
QString warRulesHtml(const war::Observation& game);

} // namespace gridfire::ui::war_view
