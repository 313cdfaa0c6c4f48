#include "ui/war/panel/cards.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/words/goal_words.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace gridfire::ui::war_view {

TipCard::TipCard(QWidget* parent) : kit::Card(parent), text_(kit::makeLabel({}))
{
    auto* close = new QToolButton;
    close->setText(QChar(u'×'));
    close->setAccessibleName(tr("Dismiss this tip"));
    close->setToolTip(close->accessibleName());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, &TipCard::dismissed);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 3, 5);
    row->setSpacing(0);
    row->addWidget(text_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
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

OfferCard::OfferCard(QWidget* parent) : kit::Card(parent)
{
    QLabel* terms = kit::makeLabel(tr("The enemy offers to surrender. Accepting is a full win."));
    QPushButton* accept = kit::makeMainButton(tr("&Accept"));
    auto* decline = new QPushButton(tr("&Play on"));
    for (QPushButton* button : {accept, decline})
        button->setAccessibleDescription(terms->text());
    connect(accept, &QPushButton::clicked, this, &OfferCard::accepted);
    connect(decline, &QPushButton::clicked, this, &OfferCard::declined);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 5, 10, 7);
    grid->setSpacing(5);
    grid->addWidget(terms, 0, 0, 1, 2);
    grid->addWidget(accept, 1, 0);
    grid->addWidget(decline, 1, 1);
}

GoalCard::GoalCard(const storage::ScenarioNotes& notes, bool canRestart, QWidget* parent)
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
            [this, heading = title->text(), text = paragraphs.join("\n\n")] { showBriefing(heading, text); });
    //: Begins a mission again. Short.
    QPushButton* restart = kit::makeLink(tr("Restart"));
    restart->setFocusPolicy(Qt::TabFocus);
    connect(restart, &QPushButton::clicked, this, &GoalCard::restartRequested);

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

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(scroll);
    column->addWidget(buttons);
    dialog->resize(QSize(28, 16) * fontMetrics().height());
    dialog->open();
}

void GoalCard::present(const war::Observation& view)
{
    goals_->setText(describeTasks(view).join('\n'));
}

} // namespace gridfire::ui::war_view
