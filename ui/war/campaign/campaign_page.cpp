#include "ui/war/campaign/campaign_page.h"

#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/campaign/mission_card.h"
#include "ui/war/campaign/mission_route.h"
#include "war/campaign/missions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace gridfire::ui::campaign {

CampaignPage::CampaignPage(const QString& dataFolder, const std::optional<storage::GameSummary>& unfinished)
    : ArchivePage(tr("Campaign"), dataFolder),
      unfinished_(unfinished && unfinished->scenario ? scenarioOf(*unfinished)->mission : std::nullopt),
      route_(new MissionRoute), card_(new MissionCard), count_(kit::makeLabel({}, kit::TextRole::Muted)),
      open_(kit::makeLink(tr("Open a scenario…"))), play_(kit::makeMainButton(tr("Play", "start a game")))
{
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(route_, 2);
    column->addWidget(kit::makeScrollArea(card_), 3);
    setBody(body);
    count_->setWordWrap(false);
    header().addWidget(count_);
    footer().addWidget(open_);
    footer().addWidget(play_);
    play_->setMinimumWidth(12 * fontMetrics().height());
    play_->setEnabled(false);
    setFocusProxy(&backButton());

    connect(route_, &QListWidget::currentRowChanged, this, &CampaignPage::showChosen);
    connect(route_, &QListWidget::itemActivated, this, &CampaignPage::play);
    connect(play_, &QPushButton::clicked, this, &CampaignPage::play);
    connect(open_, &QPushButton::clicked, this, &CampaignPage::scenarioRequested);
    load();
}

void CampaignPage::takeGames(std::vector<storage::GameSummary> games)
{
    progress_ = storage::Progress(games);
    route_->present(progress_);
    int won = 0;
    int gold = 0;
    for (int mission = 1; mission <= storage::kMissionCount; ++mission) {
        won += progress_.won(mission) ? 1 : 0;
        gold += progress_.medal(mission) == storage::Medal::Gold ? 1 : 0;
    }
    count_->setText(tr("Won: %1 of %2. Gold: %3.").arg(won).arg(storage::kMissionCount).arg(gold));
    route_->setCurrentRow(std::min(unfinished_.value_or(progress_.next()), storage::kMissionCount) - 1);
    showBody();
    kit::orderTabs(*this, {route_, play_, open_, &backButton()});
    if (focusWidget() == &backButton())
        route_->setFocus();
}

int CampaignPage::chosenMission() const
{
    return route_->currentRow() + 1;
}

void CampaignPage::showChosen()
{
    const int mission = chosenMission();
    const bool continuing = unfinished_ == mission;
    card_->present(storage::missionScenario(mission));
    play_->setEnabled(continuing || progress_.open(mission));
    play_->setText(continuing           ? tr("Continue")
                   : play_->isEnabled() ? tr("Play", "start a game")
                                        : tr("Win mission %1 first").arg(mission - 1));
    play_->setAccessibleDescription(card_->accessibleDescription());
}

void CampaignPage::play()
{
    if (unfinished_ == chosenMission())
        emit resumeRequested();
    else if (play_->isEnabled())
        emit missionRequested(chosenMission());
}

} // namespace gridfire::ui::campaign
