#include "ui/shell/history/dashboard.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/history_words.h"

#include <QLabel>

#include <numeric>

namespace gridfire::ui::history {
namespace {

constexpr int kTrendWindow = 10;

std::vector<double> latestOf(const std::vector<double>& values)
{
    return {values.end() - std::min(kTrendPoints, std::ssize(values)), values.end()};
}

} // namespace

QBoxLayout* makeFigureRow(std::span<kit::Figure*> figures)
{
    QBoxLayout* row = kit::makeRow({});
    for (kit::Figure*& figure : figures)
        row->addWidget(figure = new kit::Figure, 1, Qt::AlignTop);
    return row;
}

Dashboard::Dashboard()
    : measured_(kit::makeLabel({}, kit::TextRole::Muted)), lengths_(new kit::LineChart({})),
      winRate_(new kit::LineChart(tr("Share of games won"), kit::kPercentScale))
{
    measured_->setAlignment(Qt::AlignRight);
    auto* figures = new kit::Card;
    figures->setLayout(kit::makeColumn({makeFigureRow(figures_), measured_}));
    auto* trends = new kit::Card;
    trends->setLayout(kit::makeColumn({lengths_, winRate_}));
    QBoxLayout* lower = kit::makeRow({{trends, 3}});
    QBoxLayout* column = kit::makeColumn({figures, {lower, 2}}, {.margins = QMargins()});
    setLayout(column);
    for (const shell::GameModule* game : shell::allModules()) {
        if (auto update = game->addToStatistics(*lower, *column))
            additions_.push_back(std::move(update));
    }
}

void Dashboard::present(const storage::Statistics& statistics, const shell::ShownStatistics& shown)
{
    const shell::GameWords words = shell::moduleOf(shown.filter.kind).words();
    const bool solitary = shown.filter.kind->solitary();
    showFigures(statistics, words, solitary);
    winRate_->setVisible(!solitary);
    measured_->setVisible(shown.mixedRules && statistics.measuredRules);
    if (statistics.measuredRules) {
        //: %1 names the rules with the most wins, such as "Classic rules".
        measured_->setText(
            tr("Best and average win: %1").arg(HistoryWords::rules(*statistics.measuredRules)));
    }

    std::vector<double> lengths;
    std::vector<double> wins;
    for (const storage::TrendPoint& game : statistics.trend) {
        wins.push_back(game.won ? 100 : 0);
        if (game.length)
            lengths.push_back(*game.length);
    }
    lengths_->setAccessibleName(words.lengthsChart);
    lengths_->setSeries({averageOf(lengths), {tr("Each win"), latestOf(lengths)}});
    lengths_->setVisible(!lengths.empty());
    winRate_->setSeries({averageOf(wins)});
    for (const auto& update : additions_)
        update(shown);
}

void Dashboard::showFigures(const storage::Statistics& statistics, const shell::GameWords& words,
                            bool solitary)
{
    const auto number = [](int value) { return QLocale().toString(value); };

    figures_[0]->present(solitary ? tr("Solved") : tr("Played"), number(statistics.played),
                         statistics.assisted > 0 ? tr("assisted: %1").arg(number(statistics.assisted))
                                                 : QString());
    // Alone, there is no losing.
    figures_[1]->present(
        tr("Won"), solitary ? QString() : number(statistics.won),
        kit::percentText(static_cast<double>(statistics.won) / std::max(1, statistics.played)));
    figures_[2]->present(tr("Left unfinished"), number(statistics.left));
    figures_[3]->present(tr("Winning streak"), solitary ? QString() : number(statistics.streak),
                         tr("longest: %1").arg(number(statistics.longestStreak)));
    const int best = statistics.bestLength.value_or(0);
    //: %1 is a unit, such as "shots", under a number on the line above.
    figures_[4]->present(solitary ? tr("Best") : tr("Best win"), best > 0 ? words.figureFor(best) : QString(),
                         solitary ? tr("unassisted") : tr("%1, unassisted").arg(words.lengthUnit(best)));
    constexpr int kLikeAFraction = 2; // In each of the languages, a fraction takes the same form as two.
    const double mean = statistics.meanLength.value_or(0);
    const QString meanText =
        words.lengthFigure != nullptr ? words.lengthFigure(qRound(mean)) : QLocale().toString(mean, 'f', 1);
    figures_[5]->present(solitary ? tr("Average") : tr("Average win"),
                         statistics.meanLength ? meanText : QString(), words.lengthUnit(kLikeAFraction));
}

kit::LineChart::Series Dashboard::averageOf(const std::vector<double>& values)
{
    std::vector<double> means;
    for (auto end = values.begin(); end != values.end();) {
        ++end;
        const auto count = std::min<std::ptrdiff_t>(kTrendWindow, end - values.begin());
        means.push_back(std::accumulate(end - count, end, 0.0) / static_cast<double>(count));
    }
    return {tr("Average of %1").arg(kTrendWindow), latestOf(means)};
}

} // namespace gridfire::ui::history
