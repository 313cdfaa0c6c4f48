#pragma once

#include "ui/opponents/new_game_dialog.h"
#include "war/play/new_game.h"

namespace gridfire::ui::war_view {

inline constexpr kit::ChoiceSetting kWarRulesSetting{"war/rules", war::RuleSet::Standard, war::kRuleSetNames};

/// What was last chosen in the dialog, with a fresh seed.
control::WarOptions rememberedWarOptions(const kit::Preferences& preferences);

struct WarForm {
    opponents::NewGameDialog* dialog;
    std::function<control::WarOptions()> chosen;
};

WarForm makeNewWarForm(kit::Preferences& preferences, QWidget* parent,
                       const std::optional<storage::MapFile>& map);

} // namespace gridfire::ui::war_view
