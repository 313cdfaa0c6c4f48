#include "ui/battleship/statistics/rating_chart.h"

#include "battleship/ai/par.h"
#include "battleship/record/ratings.h"
#include "battleship/record/summary.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/shell/history/dashboard.h"
#include "ui/shell/history/history_words.h"

#include <QBoxLayout>
#include <QDeadlineTimer>

namespace gridfire::ui::battleship_view {

RatingChart::RatingChart() : chart_(new kit::LineChart({}))
{
    chart_->setMinimumHeight(15 * fontMetrics().height());
    (new QVBoxLayout(this))->addWidget(chart_);
}

void RatingChart::present(const shell::ShownStatistics& shown)
{
    job_.cancel();
    dataFolder_ = shown.dataFolder;
    ratings_.clear();
    waiting_.clear();
    // Shots under different rules do not compare, so the latest game decides which count.
    for (const storage::GameSummary& game : shown.games) {
        if (game.kind() == storage::kBattleship && game.finished() && shown.filter.matches(game) &&
            (waiting_.empty() || game.rules == waiting_.front().rules) &&
            std::ssize(waiting_) < history::kTrendPoints)
            waiting_.push_back(game);
    }
    setVisible(!waiting_.empty());
    if (waiting_.empty())
        return;
    const storage::Ruleset rules = waiting_.front().rules;
    const QString title = tr("Shots with ordinary luck (fewer is better)");
    chart_->setAccessibleName(shown.mixedRules ? title + " · " + history::HistoryWords::rules(rules) : title);
    chart_->setSeries({});
    job_.run([rules](const std::stop_token& stop) { return parsUnder(battleshipRulesOf(rules), stop); },
             [this](const battleship::Pars& pars) {
                 std::vector<kit::LineChart::Level> levels;
                 for (const auto& [level, shots] : pars)
                     levels.push_back({history::HistoryWords::opponent(storage::Level(level)), shots});
                 chart_->setLevels(levels);
                 rateMore();
             });
}

// In batches of a tenth of a second: all the ratings that are known, or one that is new.
void RatingChart::rateMore()
{
    job_.run(
        [games = waiting_, folder = dataFolder_, cache = cache_](const std::stop_token& stop) {
            const QDeadlineTimer batch(100);
            std::vector<std::optional<double>> ratings;
            do {
                ratings.push_back(storage::ratingOf(games[ratings.size()], folder, *cache, stop));
            } while (ratings.size() < games.size() && !batch.hasExpired());
            return ratings;
        },
        [this](const std::vector<std::optional<double>>& ratings) {
            waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(ratings));
            for (const std::optional<double>& rating : ratings) {
                if (rating)
                    ratings_.insert(ratings_.begin(), *rating);
            }
            chart_->setSeries({history::Dashboard::averageOf(ratings_), {tr("Each game"), ratings_}});
            if (!waiting_.empty())
                rateMore();
            else if (ratings_.empty())
                hide();
        });
}

} // namespace gridfire::ui::battleship_view
