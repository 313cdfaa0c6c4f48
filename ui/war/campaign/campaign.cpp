#include "ui/war/campaign/campaign.h"

#include "ui/shell/main_window.h"
#include "ui/war/campaign/campaign_page.h"
#include "war/campaign/missions.h"
#include "war/play/new_game.h"

namespace gridfire::ui::campaign {

void showCampaign(shell::MainWindow& window)
{
    window.navigator().showPage([&window] {
        control::GameController& controller = window.controller();
        const auto war = controller.autosave().displacedBy(control::newRecord(control::WarOptions()));
        auto* page =
            new CampaignPage(controller.dataFolder(), war ? storage::summarise(*war->record) : std::nullopt);
        QObject::connect(page, &CampaignPage::missionRequested, &window,
                         [&window](int mission) { startMission(window, mission); });
        QObject::connect(page, &CampaignPage::scenarioRequested, &window,
                         [&window] { window.files().askToOpen(); });
        QObject::connect(page, &CampaignPage::resumeRequested, &window,
                         [&window, war] { window.launcher().resume(war->key); });
        return page;
    });
}

void startMission(shell::MainWindow& window, int mission)
{
    window.launcher().askToStart(
        control::newScenarioRecord(storage::missionScenario(mission), window.launcher().givenSeed()));
}

} // namespace gridfire::ui::campaign
