#pragma once

#include "ui/shell/result/game_result.h"

namespace gridfire::ui::war_view {

/// Its rounds, losses and turning points; of a scenario, also the medal and the way on through the campaign.
void describeWar(const storage::Record& finished, result::GameResult& result);

} // namespace gridfire::ui::war_view
