#pragma once

#include "ui/shell/history/archive_page.h"
#include "war/campaign/progress.h"

namespace gridfire::ui::campaign {

class MissionCard;
class MissionRoute;

/// The route of the missions, and the briefing of the chosen one.
class CampaignPage : public history::ArchivePage {
    Q_OBJECT

public:
    /// `unfinished` is the war that waits to be continued, if there is one.
    CampaignPage(const QString& dataFolder, const std::optional<storage::GameSummary>& unfinished);

signals:
    void missionRequested(int mission);
    void resumeRequested();
    void scenarioRequested();

private:
    void takeGames(std::vector<storage::GameSummary> games) override;
    int chosenMission() const;
    void showChosen();
    void play();

    std::optional<int> unfinished_;
    storage::Progress progress_;
    MissionRoute* route_;
    MissionCard* card_;
    QLabel* count_;
    QPushButton* open_;
    QPushButton* play_;
};

} // namespace gridfire::ui::campaign
