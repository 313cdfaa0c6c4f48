#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/panel/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace gridfire::ui::war_view {
namespace {

class AmberCard : public kit::Card {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr QRgb kAmber = 0xe8a410;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(kAmber));
        painter.setBrush(kit::blend(kit::currentTheme().panel, kAmber, 0.16));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
};

void showBriefing(QWidget* card, const QString& title, const QString& text)
{
    auto* dialog = new QDialog(card);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QLabel* label = kit::makeLabel(text);
    label->setAlignment(Qt::AlignTop);
    dialog->setAccessibleDescription(label->text());
    QScrollArea* scroll = kit::makeScrollArea(label);
    scroll->setAccessibleName(War::tr("Briefing"));
    scroll->setFocusPolicy(Qt::TabFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    dialog->setLayout(kit::makeColumn({scroll, buttons}));
    dialog->resize(QSize(28, 16) * card->fontMetrics().height());
    dialog->open();
}

QLayout* makeTallyTable(const war::Tally& tally, const war::Rules& rules)
{
    std::vector types(war::kUnitTypes.begin(), war::kUnitTypes.end());
    std::erase_if(types, [&rules](war::UnitType type) { return !rules.has(type); });
    //: Column headings: how many units of each type you had, you lost, and the enemy lost. Short.
    const std::array columns{std::pair(ArmyChart::tr("Fielded"), tally.built),
                             std::pair(ArmyChart::tr("Lost"), tally.lost),
                             std::pair(ArmyChart::tr("Enemy\nlost"), tally.destroyed)};
    auto* table = new QGridLayout;
    table->setVerticalSpacing(2);
    for (const war::UnitType type : types)
        table->addWidget(kit::makeLabel(unitName(type)), 1 + static_cast<int>(type), 0);
    int column = 1;
    for (const auto& [heading, counts] : columns) {
        table->addWidget(kit::makeLabel(heading, kit::TextRole::Muted), 0, column,
                         Qt::AlignRight | Qt::AlignBottom);
        for (const war::UnitType type : types) {
            QLabel* count = kit::makeLabel(QString::number(counts[type]));
            count->setAccessibleName(
                QStringList{unitName(type), heading.simplified(), count->text()}.join(", "));
            table->addWidget(count, 1 + static_cast<int>(type), column, Qt::AlignRight);
        }
        ++column;
    }
    return table;
}

} // namespace

QWidget* makeTipCard(WarPresenter& presenter)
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
    QObject::connect(&presenter, &WarPresenter::changed, card, [&presenter, card, text] {
        text->setText(presenter.tip());
        card->setVisible(!text->text().isEmpty());
    });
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
    auto* card = new kit::Card;
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(10, 5, 10, 7);
    grid->setSpacing(5);
    grid->addWidget(terms, 0, 0, 1, 2);
    grid->addWidget(accept, 1, 0);
    grid->addWidget(decline, 1, 1);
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
    QLabel* title = kit::makeLabel(titleWithAuthor(notes), kit::TextRole::Heading);
    title->setWordWrap(true);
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

void ArmyChart::present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer, const People& people)
{
    Series own{people ? (*people)[viewer] : tr("Your army")};
    Series enemy{people ? (*people)[opponentOf(viewer)] : tr("Enemy army")};
    for (const PerSeat<int>& values : valueByRound) {
        own.values.push_back(values[viewer]);
        enemy.values.push_back(values[opponentOf(viewer)]);
    }
    setSeries({own, enemy});
}

QWidget* makeSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
                     const People& people)
{
    const QString verdict = view.outcome->winner == view.seat
                                ? ArmyChart::tr("Won in %n round(s)", nullptr, view.round)
                                : ArmyChart::tr("Lost in %n round(s)", nullptr, view.round);
    QLabel* heading =
        kit::makeLabel(people ? (*people)[view.seat] + " · " + verdict : verdict, kit::TextRole::Heading);
    heading->setWordWrap(true);
    auto* chart = new ArmyChart;
    chart->present(armyValues, view.seat, people);
    auto* card = new kit::Card;
    card->setLayout(kit::makeColumn({heading, makeTallyTable(view.tally, view.rules), {chart, 1}},
                                    {.margins = QMargins(10, 8, 10, 8)}));
    return card;
}

} // namespace gridfire::ui::war_view
