#include "ui/war/campaign/mission_card.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"
#include "ui/war/field/map_preview.h"
#include "ui/war/words/goal_words.h"
#include "war/record/body.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridfire::ui::campaign {

MissionCard::MissionCard(QWidget* parent)
    : kit::Card(parent), title_(kit::makeLabel({}, kit::TextRole::Title)), map_(new war_view::MapPreview(0)),
      briefing_(kit::makeLabel({})), goal_(kit::makeLabel({}, kit::TextRole::Heading)),
      terms_(kit::makeLabel({}, kit::TextRole::Muted))
{
    title_->setWordWrap(true);
    goal_->setWordWrap(true);
    map_->setMinimumSize(120, 120);
    auto* column = new QVBoxLayout;
    column->addStretch();
    for (QLabel* label : {title_, briefing_, goal_, terms_})
        column->addWidget(label);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 12, 14, 12);
    row->setSpacing(16);
    row->addWidget(map_, 1);
    row->addLayout(column, 1);
}

void MissionCard::present(const storage::Record& mission)
{
    const auto& body = mission.body.as<storage::WarBody>();
    QStringList goals;
    for (const war::Goal& goal : body.setup.scenario->sides.first.goals)
        goals << war_view::describeGoal(goal);
    title_->setText(war_view::scenarioTitle(body.notes->title, body.notes->mission));
    map_->present(body.setup);
    briefing_->setText(war_view::localText(body.notes->briefing));
    goal_->setText(goals.join('\n'));
    terms_->setText(
        QStringList{tr("Opponent: %1").arg(opponents::profileOf(mission.seats.second, Seat::Second).name),
                    war_view::describePar(*body.notes, storage::Medal::Silver),
                    war_view::describePar(*body.notes, storage::Medal::Gold)}
            .join('\n'));
    setAccessibleDescription(
        QStringList{title_->text(), briefing_->text(), goal_->text(), terms_->text()}.join('\n'));
}

} // namespace gridfire::ui::campaign
