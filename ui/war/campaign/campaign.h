#pragma once

// The ways into the campaign.

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::campaign {

void showCampaign(shell::MainWindow& window);
/// Missions count from 1.
void startMission(shell::MainWindow& window, int mission);

} // namespace gridfire::ui::campaign
