#pragma once

// Enough advice to win a first game, one tip at a time and each when it applies.

#include "ui/kit/settings/preferences.h"
#include "war/rules/observation.h"

namespace gridfire::ui::war_view {

struct Tip {
    int bit = 0; ///< In PlayerSettings::dismissedTips.
    QString text;
};

/// The most pressing tip that applies and is not among the `dismissed` bits.
std::optional<Tip> tipFor(const war::Observation& view, int dismissed);
/// The bits of every tip for that rule set.
int allTipsOf(war::RuleSet rules);

/// Brings back every tip, for both players.
void restoreTips(kit::Preferences& preferences);

} // namespace gridfire::ui::war_view
