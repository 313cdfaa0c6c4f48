#include "ui/war/panel/cards.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/words/goal_words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace gridfire::ui::war_view {

TipCard::TipCard() : text_(kit::makeLabel({}))
{
    auto* close = new QToolButton;
    close->setText(QChar(u'×'));
    close->setAccessibleName(tr("Dismiss this tip"));
    close->setToolTip(close->accessibleName());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    kit::onClick(close, this, &TipCard::dismissed);
    setLayout(kit::makeRow({{text_, 1}, {close, 0, Qt::AlignTop}}, {0, QMargins(10, 5, 3, 5)}));
}

void TipCard::present(const QString& tip)
{
    text_->setText(tip);
    setVisible(!tip.isEmpty());
}

void TipCard::paintEvent(QPaintEvent* /*event*/)
{
    constexpr QRgb kAmber = 0xe8a410;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(kAmber));
    painter.setBrush(kit::blend(kit::currentTheme().panel, kAmber, 0.16));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

OfferCard::OfferCard()
{
    QLabel* terms = kit::makeLabel(tr("The enemy offers to surrender. Accepting is a full win."));
    QPushButton* accept = kit::onClick(kit::makeMainButton(tr("&Accept")), this, &OfferCard::accepted);
    QPushButton* decline = kit::onClick(new QPushButton(tr("&Play on")), this, &OfferCard::declined);
    for (QPushButton* button : {accept, decline})
        button->setAccessibleDescription(terms->text());

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 5, 10, 7);
    grid->setSpacing(5);
    grid->addWidget(terms, 0, 0, 1, 2);
    grid->addWidget(accept, 1, 0);
    grid->addWidget(decline, 1, 1);
}

GoalCard::GoalCard(const storage::ScenarioNotes& notes, bool canRestart) : goals_(kit::makeLabel({}))
{
    QLabel* title = kit::makeLabel(titleWithAuthor(notes), kit::TextRole::Heading);
    title->setWordWrap(true);
    goals_->setObjectName("goals");
    QStringList paragraphs{localText(notes.briefing), describePar(notes, storage::Medal::Gold),
                           describePar(notes, storage::Medal::Silver)};
    paragraphs.removeAll(QString());
    QPushButton* briefing = kit::makeLink(tr("Briefing"));
    briefing->setFocusPolicy(Qt::TabFocus);
    kit::onClick(briefing, this, [this, heading = title->text(), text = paragraphs.join("\n\n")] {
        showBriefing(heading, text);
    });
    //: Begins a mission again. Short.
    QPushButton* restart = kit::onClick(kit::makeLink(tr("Restart")), this, &GoalCard::restartRequested);
    restart->setFocusPolicy(Qt::TabFocus);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 1, 3, 6);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setRowMinimumHeight(0, briefing->sizeHint().height());
    grid->addWidget(title, 0, 0);
    grid->addWidget(briefing, 0, 1);
    grid->addWidget(goals_, 1, 0);
    grid->addWidget(restart, 1, 1, Qt::AlignTop);
    restart->setVisible(canRestart);
    briefing->setVisible(!paragraphs.isEmpty());
}

void GoalCard::showBriefing(const QString& title, const QString& text)
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QLabel* label = kit::makeLabel(goals_->text() + "\n\n" + text);
    label->setAlignment(Qt::AlignTop);
    dialog->setAccessibleDescription(label->text());
    QScrollArea* scroll = kit::makeScrollArea(label);
    scroll->setAccessibleName(tr("Briefing"));
    scroll->setFocusPolicy(Qt::TabFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    dialog->setLayout(kit::makeColumn({scroll, buttons}));
    dialog->resize(QSize(28, 16) * fontMetrics().height());
    dialog->open();
}

void GoalCard::present(const war::Observation& view)
{
    goals_->setText(describeTasks(view).join('\n'));
}

} // namespace gridfire::ui::war_view
