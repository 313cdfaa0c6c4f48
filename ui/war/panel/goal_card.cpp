#include "ui/war/panel/goal_card.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/war/words/goal_words.h"

#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace gridfire::ui::war_view {

GoalCard::GoalCard(const storage::ScenarioNotes& notes, QWidget* parent)
    : kit::Card(parent), goals_(kit::makeLabel({}))
{
    QLabel* title = kit::makeLabel(titleWithAuthor(notes), kit::TextRole::Heading);
    title->setWordWrap(true);
    goals_->setObjectName("goals");
    QStringList paragraphs{localText(notes.briefing), describePar(notes, storage::Medal::Gold),
                           describePar(notes, storage::Medal::Silver)};
    paragraphs.removeAll(QString());
    QPushButton* briefing = kit::makeLink(tr("Briefing"));
    briefing->setFocusPolicy(Qt::TabFocus);
    connect(briefing, &QPushButton::clicked, this,
            [this, heading = title->text(), text = paragraphs.join("\n\n")] {
                auto* box = new QMessageBox(QMessageBox::NoIcon, heading, goals_->text() + "\n\n" + text,
                                            QMessageBox::Ok, this);
                box->setTextFormat(Qt::PlainText);
                box->setAttribute(Qt::WA_DeleteOnClose);
                box->open();
            });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 1, 3, 6);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title, 0, 0);
    grid->addWidget(briefing, 0, 1);
    grid->addWidget(goals_, 1, 0, 1, 2);
    briefing->setVisible(!paragraphs.isEmpty());
}

void GoalCard::present(const war::Observation& view)
{
    goals_->setText(describeTasks(view).join('\n'));
}

} // namespace gridfire::ui::war_view
