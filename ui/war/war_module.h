#pragma once

#include "ui/shell/game_module.h"
#include "war/play/new_game.h"

// What the module of State of War hands to the shell. Each is made in a file of its own.

namespace gridfire::ui::war_view {

/// The war's part of shell::Overrides.
struct GivenWar {
    std::optional<war::RuleSet> rules;
    std::optional<int> mapSide;
    std::optional<int> mission;
    std::optional<storage::MapFile> map;
};

inline constexpr kit::ChoiceSetting kWarRulesSetting{"war/rules", war::RuleSet::Standard, war::kRuleSetNames};
/// What was last chosen in the dialog, with a fresh seed.
control::WarOptions rememberedWarOptions(const kit::Preferences& preferences);

const shell::GameModule& warModule();
/// `own` may be a GivenWar with the map to begin on.
opponents::NewGameDialog* makeWarDialog(kit::Preferences& preferences, QWidget* parent, const std::any& own);
kit::Page* makeWarPage(control::SeatView& view, kit::Preferences& preferences, control::Caches& caches);
replay::ReplayPage* makeWarReplay(const storage::Record& record, kit::Preferences& preferences,
                                  control::GameController& controller);
/// Its rounds, losses and turning points; of a scenario, also the medal and the way on through the campaign.
void describeWar(const storage::Record& finished, result::GameResult& result);

void showCampaign(shell::MainWindow& window);
/// Missions count from 1.
void startMission(shell::MainWindow& window, int mission);

} // namespace gridfire::ui::war_view
