// How the window leads to the campaign's missions, and to other scenarios.

#include "control/new_game.h"
#include "ui/opponents/people.h"
#include "ui/shell/main_window.h"
#include "ui/war/campaign/campaign_page.h"
#include "war/campaign/missions.h"

namespace gridfire::ui::shell {

void MainWindow::showCampaign()
{
    present({[this] {
        const auto war = controller_.autosave().peek(storage::GameKind::War);
        auto* page = new campaign::CampaignPage(dataFolder_, war ? storage::summarise(*war) : std::nullopt);
        connect(page, &campaign::CampaignPage::missionRequested, this, &MainWindow::startMission);
        connect(page, &campaign::CampaignPage::scenarioRequested, this, [this] { files_.askToOpen(); });
        connect(page, &campaign::CampaignPage::resumeRequested, this,
                [this] { resume(storage::GameKind::War); });
        return page;
    }});
}

void MainWindow::startMission(int mission)
{
    askToStart(control::newScenarioRecord(storage::missionScenario(mission), overrides_.seed));
}

// The file stays as it is, to be played again.
void MainWindow::startScenario(storage::Record scenario)
{
    std::get<storage::WarBody>(scenario.body).notes->mission.reset();
    const Seat person = viewingSeat(scenario.seats);
    if (betweenPeople(scenario.seats)) {
        const storage::Pair names = opponents::namesFrom(opponents::rememberedNames(preferences_));
        for (const Seat seat : kSeats) {
            if (nameOf(scenario.seats[seat]).isEmpty())
                scenario.seats[seat] = storage::Person{names[seat]};
        }
    } else if (!isPerson(scenario.seats[person])) {
        scenario.seats[person] = storage::Person{};
    }
    askToStart(control::newScenarioRecord(scenario, overrides_.seed));
}

} // namespace gridfire::ui::shell
