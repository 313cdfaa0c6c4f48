#include "ui/war/campaign/campaign_page.h"

#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/campaign/mission_card.h"
#include "ui/war/words/goal_words.h"
#include "war/campaign/missions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace gridfire::ui::campaign {
namespace {

QIcon iconOf(const QString& art, QSize size, qreal ratio)
{
    QPixmap picture(size * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    kit::Art().draw(painter, art, QRect({}, size));
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

CampaignPage::CampaignPage(const QString& dataFolder, const std::optional<storage::GameSummary>& unfinished)
    : ArchivePage(tr("Campaign"), dataFolder),
      unfinished_(unfinished && unfinished->scenario ? scenarioOf(*unfinished)->mission : std::nullopt),
      list_(new QListWidget), card_(new MissionCard), count_(kit::makeLabel({}, kit::TextRole::Muted)),
      open_(kit::makeLink(tr("Open a scenario…"))), play_(kit::makeMainButton(tr("Play", "start a game")))
{
    list_->setAccessibleName(tr("Missions"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize(QSize(1, 1) * (2.5 * fontMetrics().height()));
    auto* listCard = new kit::Card;
    (new QVBoxLayout(listCard))->addWidget(list_);
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(listCard, 2);
    row->addWidget(kit::makeScrollArea(card_), 4);
    setBody(body);
    count_->setWordWrap(false);
    header().addWidget(count_);
    footer().addWidget(open_);
    footer().addWidget(play_);
    play_->setMinimumWidth(12 * fontMetrics().height());
    play_->setEnabled(false);
    setFocusProxy(&backButton());

    connect(list_, &QListWidget::currentRowChanged, this, &CampaignPage::showChosen);
    connect(list_, &QListWidget::itemActivated, this, &CampaignPage::play);
    connect(play_, &QPushButton::clicked, this, &CampaignPage::play);
    connect(open_, &QPushButton::clicked, this, &CampaignPage::scenarioRequested);
    load();
}

void CampaignPage::takeGames(std::vector<storage::GameSummary> games)
{
    progress_ = storage::Progress(games);
    int won = 0;
    int gold = 0;
    for (int mission = 1; mission <= storage::kMissionCount; ++mission) {
        const storage::Medal medal = progress_.medal(mission);
        const bool open = progress_.open(mission);
        const QString title =
            war_view::scenarioTitle(scenarioNotesOf(storage::missionScenario(mission))->title, mission);
        auto* item = new QListWidgetItem(
            iconOf(open ? war_view::medalArt(medal) : "medals/locked", list_->iconSize(), devicePixelRatio()),
            title);
        item->setData(Qt::AccessibleTextRole,
                      title + ", " + (open ? war_view::medalName(medal) : tr("locked")));
        list_->addItem(item);
        won += progress_.won(mission) ? 1 : 0;
        gold += medal == storage::Medal::Gold ? 1 : 0;
    }
    count_->setText(tr("Won: %1 of %2. Gold: %3.").arg(won).arg(storage::kMissionCount).arg(gold));
    list_->setCurrentRow(std::min(unfinished_.value_or(progress_.next()), storage::kMissionCount) - 1);
    showBody();
    kit::orderTabs(*this, {list_, play_, open_, &backButton()});
    if (focusWidget() == &backButton())
        list_->setFocus();
}

int CampaignPage::chosenMission() const
{
    return list_->currentRow() + 1;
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
