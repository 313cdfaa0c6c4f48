#include "battleship/ai/par.h"
#include "battleship/record/summary.h"
#include "control/background_job.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/board_view.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/history/history_words.h"

#include <QDeadlineTimer>

namespace gridfire::ui::battleship_view {
namespace {

class HabitScene : public board::BoardScene {
public:
    HabitScene(const Grid<int>& counts, int games)
        : board::BoardScene(counts.size()), counts_(counts), games_(games)
    {
        addItem(new board::Layer(boardRect(), [this](QPainter& painter, const QRectF&) {
            if (const auto cell = pointedCell())
                SeaPainter(painter, art()).figure(*cell, describe(*cell));
        }));
    }

    QString describe(Cell cell) const override { return kit::percentText(counts_[cell] / games_); }

protected:
    void drawGround(QPainter& painter) override
    {
        const double most = std::max(1, std::ranges::max(counts_));
        SeaPainter sea(painter, art());
        sea.sea(boardRect());
        for (const Cell cell : board().cells())
            sea.glow(cell, counts_[cell] / most);
    }

private:
    Grid<int> counts_;
    double games_;
};

/// A titled heat map: in what share of the games something happened on each cell.
class HabitMap : public kit::Card {
    Q_DECLARE_TR_FUNCTIONS(HabitMap)

public:
    explicit HabitMap(const QString& title)
        : heading_(kit::makeLabel(title, kit::TextRole::Bold, Qt::AlignHCenter))
    {
        QLabel* caption =
            kit::makeLabel(tr("The larger the spot, the more often"), kit::TextRole::Muted, Qt::AlignHCenter);
        setLayout(kit::makeColumn({heading_, caption}, {.spacing = 2, .margins = QMargins(6, 9, 6, 9)}));
    }

    void showCounts(const Grid<int>& counts, int games)
    {
        // A board cannot change its size, and another filter may bring another.
        delete view_;
        view_ = new board::BoardView(new HabitScene(counts, games), heading_->text());
        view_->viewport()->setBackgroundRole(QPalette::Base);
        view_->setMinimumSize(120, 120);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, view_, 1);
    }

private:
    QLabel* heading_;
    board::BoardView* view_ = nullptr;
};

/// The ratings of the latest games under one set of rules, against the levels' pars. Games that have no
/// rating yet get one off the UI thread, the newest first, and the chart grows as they do.
class RatingChart : public kit::Card {
    Q_DECLARE_TR_FUNCTIONS(RatingChart)

public:
    RatingChart()
    {
        chart_->setMinimumHeight(15 * fontMetrics().height());
        setLayout(kit::makeColumn({chart_}));
    }

    /// Hides if no finished battle is among the games shown.
    void present(const shell::ShownStatistics& shown)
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
        chart_->setAccessibleName(shown.mixedRules ? title + " · " + history::HistoryWords::rules(rules)
                                                   : title);
        chart_->setSeries({{tr("Rating your games…"), {}}});
        job_.run([rules](const std::stop_token& stop) { return parsUnder(battleshipRulesOf(rules), stop); },
                 [this](const battleship::Pars& pars) {
                     std::vector<kit::LineChart::Level> levels;
                     for (const auto& [level, shots] : pars)
                         levels.push_back({history::HistoryWords::opponent(storage::Level(level)), shots});
                     chart_->setLevels(levels);
                     rateMore();
                 });
    }

private:
    // In batches of a tenth of a second: all the ratings that are known, or one that is new.
    void rateMore()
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
                chart_->setSeries({history::averageOf(ratings_), {tr("Each game"), ratings_}});
                if (!waiting_.empty())
                    rateMore();
                else if (ratings_.empty())
                    hide();
            });
    }

    QString dataFolder_;
    std::vector<storage::GameSummary> waiting_; ///< The newest first.
    std::vector<double> ratings_;               ///< The oldest first.
    std::shared_ptr<battleship::OddsCache> cache_ = std::make_shared<battleship::OddsCache>();
    kit::LineChart* chart_ = new kit::LineChart({});
    control::BackgroundJob job_;
};

/// Says what the admiral has noticed of the player.
class HabitNote : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::battleship_view::HabitNote)

public:
    HabitNote()
    {
        setObjectName("habits");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        hide();
    }

    /// Learns from the games as the admiral would, off the UI thread. Hides unless they are of Battleship.
    void present(const shell::ShownStatistics& shown)
    {
        job_.cancel();
        clear();
        setVisible(shown.filter.kind == storage::kBattleship);
        if (isHidden())
            return;
        const battleship::Rules rules = battleshipRulesOf(shown.rules);
        job_.run(
            [past = storage::pastGamesOf(shown.games, rules), rules, cache = cache_](
                const std::stop_token& stop) { return noticedIn(learnHabits(rules, past, *cache, stop)); },
            [this, rules, named = shown.mixedRules](const battleship::Noticed& noticed) {
                const QString name = history::HistoryWords::rules(storage::rulesetOf(rules));
                //: %1 names rules, such as "Classic rules". %2 is a sentence on what the admiral has
                //: noticed.
                setText(named ? tr("%1: %2", "habits").arg(name, describe(noticed)) : describe(noticed));
            });
    }

private:
    static QString describe(const battleship::Noticed& noticed)
    {
        QStringList sentences;
        if (noticed.haunt) {
            sentences << BattleshipWords::describe(*noticed.haunt);
            if (noticed.gaps)
                sentences << tr("It expects gaps between them.");
        } else {
            sentences << (noticed.gaps ? tr("The admiral has noticed that you leave gaps between your ships.")
                                       : tr("The admiral has noticed no habit in how you place your ships."));
        }
        if (noticed.earlyShots)
            sentences << tr("It keeps its own away from where you shoot first.");
        return sentences.join(' ');
    }

    std::shared_ptr<battleship::OddsCache> cache_ = std::make_shared<battleship::OddsCache>();
    control::BackgroundJob job_;
};

} // namespace

std::function<void(const shell::ShownStatistics&)> addCharts(QBoxLayout& beside, QBoxLayout& below)
{
    auto* placing = new HabitMap(HabitMap::tr("Where you place ships"));
    auto* shooting = new HabitMap(HabitMap::tr("Where you shoot first"));
    QWidget* maps = kit::makePane(kit::makeRow({{placing, 1}, {shooting, 1}}, {.margins = QMargins()}));
    beside.addWidget(maps, 5);
    auto* note = new HabitNote;
    below.addWidget(note);
    auto* ratings = new RatingChart;
    below.insertWidget(1, ratings, 1); // Just under the figures.
    return [=](const shell::ShownStatistics& shown) {
        ratings->present(shown);
        note->present(shown);
        const storage::HeatMaps heat = heatMapsOf(shown.games, shown.filter);
        maps->setVisible(heat.games > 0);
        if (heat.games > 0) {
            placing->showCounts(heat.placing, heat.games);
            shooting->showCounts(heat.shooting, heat.games);
        }
    };
}

} // namespace gridfire::ui::battleship_view
