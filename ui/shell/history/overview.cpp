#include "ui/shell/history/overview.h"

#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/figure.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/history/score_table.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridfire::ui::history {

Overview::Overview(QWidget* parent) : QWidget(parent)
{
    auto* totals = new kit::Card;
    auto* row = new QHBoxLayout(totals);
    for (kit::Figure*& figure : figures_) {
        figure = new kit::Figure;
        row->addWidget(figure, 1, Qt::AlignTop);
    }
    auto* games = new QHBoxLayout;
    for (const storage::GameKind kind : storage::allGames()) {
        auto* card = new kit::Card;
        auto* inside = new QVBoxLayout(card);
        inside->addWidget(kit::makeLabel(HistoryWords::game(kind), kit::TextRole::Heading));
        inside->addWidget(tables_.emplace_back(new ScoreTable(kind)));
        games->addWidget(card, kind->solitary() ? 3 : 4);
        connect(tables_.back(), &ScoreTable::levelChosen, this,
                [this, kind](const storage::Opponent& level) { emit levelChosen(kind, level); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(totals);
    column->addLayout(games, 1);
}

void Overview::present(const std::vector<storage::GameSummary>& games)
{
    storage::Score score;
    int betweenPeople = 0;
    int alone = 0;
    for (const storage::GameSummary& game : games) {
        if (!game.finished())
            ++score.left;
        else if (game.kind()->solitary())
            ++alone;
        else if (!game.againstComputer())
            ++betweenPeople;
        else
            ++(game.verdict == storage::Verdict::Won ? score.won : score.lost);
    }
    const auto number = [](int value) { return QLocale().toString(value); };
    figures_[0]->present(tr("Played"), number(score.won + score.lost + betweenPeople + alone),
                         betweenPeople > 0 ? tr("between two people: %1").arg(number(betweenPeople))
                                           : QString());
    figures_[1]->present(tr("Wins", "games"), number(score.won), tr("against the computer"));
    figures_[2]->present(tr("Losses", "games"), number(score.lost), tr("against the computer"));
    figures_[3]->present(tr("Left unfinished"), number(score.left));

    const storage::Standings standings(games);
    for (ScoreTable* table : tables_)
        table->present(standings);
}

} // namespace gridfire::ui::history
