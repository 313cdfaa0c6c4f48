#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/panel/parts.h"

#include <QToolButton>

namespace gridfire::ui::war_view {
namespace {

class AmberCard : public kit::Card {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr QRgb kAmber = 0xe8a410;
        kit::SmoothPainter painter(this);
        kit::drawBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8,
                     kit::blend(kit::currentTheme().panel, kAmber, 0.16), QColor(kAmber));
    }
};

void showBriefing(QWidget* card, const QString& title, const QString& text)
{
    auto* dialog = new QDialog(card);
    QLabel* label = kit::makeLabel(text, kit::TextRole::Body, Qt::AlignTop);
    dialog->setAccessibleDescription(label->text());
    QScrollArea* scroll = kit::makeScrollArea(label);
    scroll->setAccessibleName(War::tr("Briefing"));
    scroll->setFocusPolicy(Qt::TabFocus);
    dialog->setLayout(kit::makeColumn({scroll, kit::setUpDialog(*dialog, title, QDialogButtonBox::Ok)}));
    dialog->resize(QSize(28, 16) * card->fontMetrics().height());
    dialog->open();
}

} // namespace

QWidget* makeTipCard(WarPresenter& presenter, const Footnote* covered)
{
    QLabel* text = kit::makeLabel({});
    text->setObjectName("tip");
    auto* close = kit::onClick(new QToolButton, &presenter, &WarPresenter::dismissTip);
    close->setText(QChar(u'×'));
    close->setAccessibleName(War::tr("Dismiss this tip"));
    close->setToolTip(close->accessibleName());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    auto* card = new AmberCard;
    card->setLayout(kit::makeRow({{text, 1}, {close, 0, Qt::AlignTop}}, {0, QMargins(10, 5, 3, 5)}));
    const auto show = [=] {
        card->setVisible(!text->text().isEmpty() && (covered == nullptr || covered->idle()));
    };
    QObject::connect(&presenter, &WarPresenter::changed, card, [&presenter, text, show] {
        text->setText(presenter.tip());
        show();
    });
    if (covered != nullptr)
        QObject::connect(covered, &Footnote::presented, card, show);
    return card;
}

QWidget* makeOfferCard(WarPresenter& presenter, QWidget& page)
{
    QLabel* terms = kit::makeLabel(War::tr("The enemy offers to surrender. Accepting is a full win."));
    QPushButton* accept =
        kit::onClick(kit::makeMainButton(War::tr("&Accept")), &presenter, &WarPresenter::acceptSurrender);
    QPushButton* decline =
        kit::onClick(new QPushButton(War::tr("&Play on")), &presenter, [&presenter, &page] {
            page.setFocus();
            presenter.declineSurrender();
        });
    for (QPushButton* button : {accept, decline})
        button->setAccessibleDescription(terms->text());
    auto* card =
        new kit::Card(kit::makeColumn({terms, kit::makeRow({accept, decline})}, {5, QMargins(10, 5, 10, 7)}));
    QObject::connect(&presenter, &WarPresenter::changed, card,
                     [&presenter, card] { card->setVisible(presenter.surrenderOffered()); });
    return card;
}

QWidget* makeGoalCard(const WarPresenter& presenter, kit::Page& page)
{
    if (presenter.seat().scenarioNotes() == nullptr)
        return nullptr;
    const storage::ScenarioNotes& notes = *presenter.seat().scenarioNotes();
    auto* card = new kit::Card;
    QLabel* goals = kit::makeLabel({});
    QLabel* title = kit::makeLabel(titleWithAuthor(notes), kit::TextRole::LongHeading);
    goals->setObjectName("goals");
    QStringList paragraphs{localText(notes.briefing), describePar(notes, storage::Medal::Gold),
                           describePar(notes, storage::Medal::Silver)};
    paragraphs.removeAll(QString());
    QPushButton* briefing = kit::makeLink(War::tr("Briefing"));
    briefing->setFocusPolicy(Qt::TabFocus);
    kit::onClick(briefing, card, [=] {
        showBriefing(card, title->text(), goals->text() + "\n\n" + paragraphs.join("\n\n"));
    });
    //: Begins a mission again. Short.
    QPushButton* restart =
        kit::onClick(kit::makeLink(War::tr("Restart")), &page, &kit::Page::restartRequested);
    restart->setFocusPolicy(Qt::TabFocus);

    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(10, 1, 3, 6);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setRowMinimumHeight(0, briefing->sizeHint().height());
    grid->addWidget(title, 0, 0);
    grid->addWidget(briefing, 0, 1);
    grid->addWidget(goals, 1, 0);
    grid->addWidget(restart, 1, 1, Qt::AlignTop);
    restart->setVisible(!isRemote(presenter.seat().opponent()));
    briefing->setVisible(!paragraphs.isEmpty());
    QObject::connect(&presenter, &WarPresenter::changed, card,
                     [&presenter, goals] { goals->setText(describeTasks(presenter.panel()).join('\n')); });
    return card;
}

QWidget* makeLogCard(const WarPresenter& presenter)
{
    constexpr int kFewestLines = 5;
    auto* log = new kit::MoveLog;
    log->setMinimumHeight(kFewestLines * log->fontMetrics().lineSpacing());
    auto* card = new kit::Card(kit::makeColumn({log}, {.margins = QMargins(5, 4, 4, 4)}));
    QObject::connect(&presenter, &WarPresenter::changed, card, [&presenter, card, log] {
        card->setVisible(presenter.logShown());
        // The log only grows or shrinks, at its end.
        const std::vector<WarLogLine>& lines = presenter.log();
        while (log->count() > std::ssize(lines))
            delete log->takeItem(log->count() - 1);
        for (auto line = lines.begin() + log->count(); line != lines.end(); ++line)
            log->append(line->text, line->doer);
    });
    return card;
}

} // namespace gridfire::ui::war_view
