#pragma once

#include "ui/shell/game_module.h"
#include "war/maps/map_file.h"

namespace gridfire::control {
class WarSeatView;
} // namespace gridfire::control

namespace gridfire::ui {

namespace war_view {
kit::Page* makeWarPage(control::WarSeatView& seat, kit::Preferences& preferences);
} // namespace war_view

namespace replay {
ReplayPage* makeWarReplay(const storage::Record& record, const kit::Preferences& preferences);
/// Its rounds, losses and turning points; of a scenario, also the medal and the way on through the campaign.
void describeWar(const storage::Record& finished, result::GameResult& result);
} // namespace replay

namespace shell {

/// The war's part of Overrides.
struct GivenWar {
    std::optional<war::RuleSet> rules;
    std::optional<int> mapSide;
    std::optional<int> mission;
    std::optional<storage::MapFile> map;
};

const GameModule& warModule();

} // namespace shell
} // namespace gridfire::ui
