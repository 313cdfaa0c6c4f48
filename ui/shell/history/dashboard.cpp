#include "ui/shell/history/dashboard.h"

#include "ui/battleship/statistics/habit_map.h"
#include "ui/battleship/statistics/habit_note.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/figure.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/kit/widgets/percent.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/history_words.h"

#include <QBoxLayout>
#include <QLabel>

#include <numeric>

namespace gridfire::ui::history {
namespace {

constexpr std::ptrdiff_t kTrendPoints = 100;
constexpr int kTrendWindow = 10;

/// Each value's mean with those just before it.
std::vector<double> runningMean(const std::vector<double>& values)
{
    std::vector<double> means;
    for (auto end = values.begin(); end != values.end();) {
        ++end;
        const auto count = std::min<std::ptrdiff_t>(kTrendWindow, end - values.begin());
        means.push_back(std::accumulate(end - count, end, 0.0) / static_cast<double>(count));
    }
    return means;
}

std::vector<double> latestOf(const std::vector<double>& values)
{
    return {values.end() - std::min(kTrendPoints, std::ssize(values)), values.end()};
}

} // namespace

Dashboard::Dashboard(QWidget* parent)
    : QWidget(parent), measured_(kit::makeLabel({}, kit::TextRole::Muted)), lengths_(new kit::LineChart({})),
      winRate_(new kit::LineChart(tr("Share of games won"), kit::kPercentScale)), maps_(new QWidget),
      placing_(
          new HabitMap(tr("Where you place ships"), tr("Percent of games with a ship of yours on the cell"))),
      shooting_(
          new HabitMap(tr("Where you shoot first"), tr("Percent of games with an early shot at the cell"))),
      habitNote_(new HabitNote(this))
{
    auto* figures = new kit::Card;
    auto* inside = new QVBoxLayout(figures);
    auto* row = new QHBoxLayout;
    inside->addLayout(row);
    inside->addWidget(measured_);
    measured_->setAlignment(Qt::AlignRight);
    for (kit::Figure*& figure : figures_) {
        figure = new kit::Figure;
        row->addWidget(figure, 1, Qt::AlignTop);
    }
    auto* trends = new kit::Card;
    auto* charts = new QVBoxLayout(trends);
    charts->addWidget(lengths_);
    charts->addWidget(winRate_);
    auto* pair = new QHBoxLayout(maps_);
    pair->setContentsMargins({});
    pair->addWidget(placing_, 1);
    pair->addWidget(shooting_, 1);

    auto* lower = new QHBoxLayout;
    lower->addWidget(trends, 3);
    lower->addWidget(maps_, 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(figures);
    column->addLayout(lower, 1);
    column->addWidget(habitNote_);
}

void Dashboard::present(const storage::Statistics& statistics, storage::GameKind kind, bool mixedRules)
{
    showFigures(statistics, kind);
    measured_->setVisible(mixedRules && statistics.measuredRules);
    if (statistics.measuredRules) {
        //: %1 names the rules with the most wins, such as "Classic rules".
        measured_->setText(
            tr("Best and average win: %1").arg(HistoryWords::rules(*statistics.measuredRules)));
    }
    showTrends(statistics.trend, kind);
    maps_->setVisible(statistics.mappedGames > 0);
    if (statistics.mappedGames > 0) {
        placing_->showCounts(statistics.placing, statistics.mappedGames);
        shooting_->showCounts(statistics.shooting, statistics.mappedGames);
    }
}

void Dashboard::showFigures(const storage::Statistics& statistics, storage::GameKind kind)
{
    const auto number = [](int value) { return QLocale().toString(value); };
    const bool shots = kind == storage::GameKind::Battleship;
    figures_[0]->present(tr("Played"), number(statistics.played),
                         tr("assisted: %1").arg(number(statistics.assisted)));
    figures_[1]->present(
        tr("Won"), number(statistics.won),
        kit::percentText(static_cast<double>(statistics.won) / std::max(1, statistics.played)));
    figures_[2]->present(tr("Left", "unfinished"), number(statistics.left), tr("before the end"));
    figures_[3]->present(tr("Winning streak"), number(statistics.streak),
                         tr("longest: %1").arg(number(statistics.longestStreak)));
    //: These follow a number that stands on the line above.
    figures_[4]->present(tr("Best win"), statistics.bestLength ? number(*statistics.bestLength) : "–",
                         shots ? tr("shots, unassisted") : tr("rounds, unassisted"));
    figures_[5]->present(tr("Average win"),
                         statistics.meanLength ? QLocale().toString(*statistics.meanLength, 'f', 1) : "–",
                         shots ? tr("shots") : tr("rounds"));
}

void Dashboard::showTrends(const std::vector<storage::TrendPoint>& trend, storage::GameKind kind)
{
    std::vector<double> lengths;
    std::vector<double> wins;
    for (const storage::TrendPoint& game : trend) {
        wins.push_back(game.won ? 100 : 0);
        if (game.length)
            lengths.push_back(*game.length);
    }
    const QString mean = tr("Average of %1").arg(kTrendWindow);
    lengths_->setAccessibleName(kind == storage::GameKind::Battleship ? tr("Shots in your latest wins")
                                                                      : tr("Rounds in your latest wins"));
    lengths_->setSeries({{mean, latestOf(runningMean(lengths))}, {tr("Each win"), latestOf(lengths)}});
    lengths_->setVisible(!lengths.empty());
    winRate_->setSeries({{mean, latestOf(runningMean(wins))}});
}

} // namespace gridfire::ui::history
