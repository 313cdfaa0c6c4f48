#include "ui/kit/accessibility/focus.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/history/history_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QIconEngine>
#include <QStackedWidget>
#include <QTreeWidget>

#include <numeric>

namespace gridfire::ui::history {
namespace {

template <class Choice>
void offer(QComboBox& box, const QString& any, const std::vector<Choice>& choices,
           QString (*name)(const Choice&))
{
    const QSignalBlocker quiet(box);
    box.clear();
    box.addItem(any);
    for (const Choice& choice : choices)
        box.addItem(name(choice));
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + 24);
}

/// Nothing for the first entry, which stands for all of them.
auto chosenIn(const QComboBox& box, const auto& choices)
{
    return box.currentIndex() > 0 ? std::optional(choices[box.currentIndex() - 1]) : std::nullopt;
}

enum ScoreColumn { NameColumn, WonColumn, LostColumn, LeftColumn };

/// Draws when asked, so that the icon follows the theme and the screen's scale.
class ArtIcon : public QIconEngine {
public:
    explicit ArtIcon(QString name) : name_(std::move(name)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        art_.draw(*painter, name_, rect);
    }

    QIconEngine* clone() const override { return new ArtIcon(name_); }

private:
    QString name_;
    kit::Art art_;
};

/// Wins and losses in one kind of game: against each level, of each pair of people, and against each friend
/// on the network. The levels come first.
class ScoreTable : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::history::ScoreTable)

public:
    explicit ScoreTable(storage::GameKind kind) : kind_(kind)
    {
        setAccessibleName(shell::moduleOf(kind).words().title);
        //: Column headings, each over a number of games. "Left" is short for "left unfinished".
        setHeaderLabels(
            {tr("Opponent"), tr("Wins", "games"), tr("Losses", "games"), tr("Left", "unfinished")});
        if (kind->solitary()) {
            setHeaderLabels({tr("Grade"), tr("Solved")});
            hideColumn(LostColumn);
        }
        headerItem()->setToolTip(LeftColumn, tr("Left unfinished"));
        giveTableLook(*this);
        setIconSize(QSize(fontMetrics().height(), fontMetrics().height()) * 3 / 2);
        header()->setSectionsMovable(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        for (const int column : {WonColumn, LostColumn, LeftColumn})
            headerItem()->setTextAlignment(column, Qt::AlignCenter);
    }

    void present(const storage::Standings& standings)
    {
        clear();
        for (const storage::Opponent& level : storage::levelsOf(kind_))
            addRow(level, standings.score(kind_, level));

        const auto addHeading = [this](const QString& text) {
            auto* heading = new QTreeWidgetItem(this, {text});
            heading->setFirstColumnSpanned(true);
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setFont(NameColumn, kit::scaledFont(font(), 1, QFont::Bold));
        };
        const std::vector<storage::Pair> pairs = standings.pairs(kind_);
        if (!pairs.empty())
            addHeading(tr("Between two people"));
        for (storage::Pair pair : pairs) {
            // Whoever leads is named first, and the row is theirs.
            if (const storage::Score score = standings.score(kind_, pair); score.lost > score.won)
                std::swap(pair.first, pair.second);
            addRow(pair, standings.score(kind_, pair));
        }

        const std::vector<storage::Friend> friends = standings.friends(kind_);
        if (!friends.empty())
            addHeading(tr("Over the network"));
        for (const storage::Friend& each : friends)
            addRow(each, standings.score(kind_, each));
    }

private:
    // In a narrow table, the names matter more than the games that were left.
    void resizeEvent(QResizeEvent* event) override
    {
        QTreeWidget::resizeEvent(event);
        const int figures = columnWidth(WonColumn) + columnWidth(LostColumn) +
                            fontMetrics().horizontalAdvance(headerItem()->text(LeftColumn));
        setColumnHidden(LeftColumn, width() - figures < 9 * fontMetrics().height());
    }

    void addRow(const storage::Opponent& opponent, const storage::Score& score)
    {
        const QString name = HistoryWords::opponent(opponent);
        auto* row = new QTreeWidgetItem(this, {name});
        row->setIcon(NameColumn, QIcon(new ArtIcon(opponents::profileOf(opponent).insignia)));
        row->setToolTip(NameColumn, plainToolTip(name));
        for (const auto& [column, games] :
             {std::pair(WonColumn, score.won), std::pair(LostColumn, score.lost),
              std::pair(LeftColumn, score.left)}) {
            row->setText(column, score.total() > 0 ? QLocale().toString(games) : "–");
            row->setTextAlignment(column, Qt::AlignCenter);
        }
        // A screen reader speaks the row's first cell alone.
        row->setData(
            NameColumn, Qt::AccessibleDescriptionRole,
            tr("wins: %1, losses: %2, left unfinished: %3")
                .arg(QString::number(score.won), QString::number(score.lost), QString::number(score.left)));
    }

    storage::GameKind kind_;
};

std::vector<double> latestOf(const std::vector<double>& values)
{
    return {values.end() - std::min(kTrendPoints, std::ssize(values)), values.end()};
}

/// Fills `figures` with new ones, side by side.
QBoxLayout* makeFigureRow(std::span<kit::Figure*> figures)
{
    QBoxLayout* row = kit::makeRow({});
    for (kit::Figure*& figure : figures)
        row->addWidget(figure = new kit::Figure, 1, Qt::AlignTop);
    return row;
}

/// One tally as figures and trends, with whatever the game adds.
class Dashboard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Dashboard)

public:
    Dashboard() : winRate_(new kit::LineChart(tr("Share of games won"), kit::kPercentScale))
    {
        auto* figures = new kit::Card(kit::makeColumn({makeFigureRow(figures_), measured_}));
        QBoxLayout* lower = kit::makeRow({{new kit::Card(kit::makeColumn({lengths_, winRate_})), 3}});
        QBoxLayout* column = kit::makeColumn({figures, {lower, 2}}, {.margins = QMargins()});
        setLayout(column);
        for (const shell::GameModule* game : shell::allModules()) {
            if (game->addCharts != nullptr)
                additions_.push_back(game->addCharts(*lower, *column));
        }
    }

    void present(const storage::Statistics& statistics, const shell::ShownStatistics& shown)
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

private:
    void showFigures(const storage::Statistics& statistics, const shell::GameWords& words, bool solitary)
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
        figures_[4]->present(solitary ? tr("Best") : tr("Best win"),
                             best > 0 ? words.figureFor(best) : QString(),
                             solitary ? tr("unassisted") : tr("%1, unassisted").arg(words.lengthUnit(best)));
        constexpr int kLikeAFraction = 2; // In each of the languages, a fraction takes the same form as two.
        const double mean = statistics.meanLength.value_or(0);
        const QString meanText = words.lengthFigure != nullptr ? words.lengthFigure(qRound(mean))
                                                               : QLocale().toString(mean, 'f', 1);
        figures_[5]->present(solitary ? tr("Average") : tr("Average win"),
                             statistics.meanLength ? meanText : QString(), words.lengthUnit(kLikeAFraction));
    }

    std::array<kit::Figure*, 6> figures_{};
    QLabel* measured_ = kit::makeLabel({}, kit::TextRole::Muted, Qt::AlignRight);
    kit::LineChart* lengths_ = new kit::LineChart({});
    kit::LineChart* winRate_;
    std::vector<shell::StatisticsTaker> additions_;
};

/// The player's record: first of all games, then by game, rules and level.
class StatisticsPage : public ArchivePage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::history::StatisticsPage)

public:
    explicit StatisticsPage(const QString& dataFolder)
        : ArchivePage(tr("Statistics"), dataFolder), assisted_(new QCheckBox(tr("Count assisted games"))),
          reset_(kit::makeButton(tr("Reset…")))
    {
        kinds_->setAccessibleName(tr("Game"));
        rules_->setAccessibleName(tr("Rules"));
        levels_->setAccessibleName(tr("Opponent"));
        kinds_->addItem(tr("All games"));
        for (const storage::GameKind each : storage::allGames())
            kinds_->addItem(shell::moduleOf(each).words().title);
        // House rules have long names, which only the open list has room for.
        rules_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        rules_->setMinimumContentsLength(15);
        levels_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        assisted_->setChecked(true);
        assisted_->setToolTip(
            tr("Games in which you took a hint, looked at the odds, or played on from a replay."));
        reset_->setEnabled(false);

        for (QComboBox* box : {kinds_, rules_, levels_})
            header().addWidget(box);
        views_->addWidget(makeOverview());
        views_->addWidget(kit::makeScrollArea(dashboard_));
        setBody(views_);
        footer().addWidget(assisted_);
        footer().addWidget(reset_);
        kit::orderTabs(*this, {kinds_, rules_, levels_, views_->widget(0), &backButton(), assisted_, reset_});

        connect(kinds_, &QComboBox::currentIndexChanged, this, &StatisticsPage::offerFilters);
        for (QComboBox* box : {kinds_, rules_, levels_})
            connect(box, &QComboBox::currentIndexChanged, this, &StatisticsPage::showTally);
        connect(assisted_, &QCheckBox::toggled, this, &StatisticsPage::showTally);
        kit::onClick(reset_, this, [this] {
            const QString question =
                tr("Start the statistics of all games afresh? The admiral also forgets your "
                   "habits. Your games stay in the history.");
            kit::confirm(this, question, tr("Reset"), [this] { reset(); });
        });
        offerFilters();
        load();
    }

private:
    void takeGames(std::vector<storage::GameSummary> games) override
    {
        allGames_ = std::move(games);
        games_ = history().counted(allGames_);
        reset_->setEnabled(!games_.empty());
        offerFilters();
        showTally();
    }

    /// All games at a glance: the totals, over the score against each opponent.
    QWidget* makeOverview()
    {
        QBoxLayout* games = kit::makeRow({});
        for (const storage::GameKind each : storage::allGames()) {
            ScoreTable* table = tables_.emplace_back(new ScoreTable(each));
            auto* card = new kit::Card(kit::makeColumn(
                {kit::makeLabel(shell::moduleOf(each).words().title, kit::TextRole::Heading), table}));
            games->addWidget(card, each->solitary() ? 3 : 4);
            connect(table, &ScoreTable::activated, this, [this, each](const QModelIndex& row) {
                if (row.row() >= std::ssize(each->levels()))
                    return;
                kinds_->setFocus();
                kinds_->setCurrentIndex(indexOf(each) + 1);
                levels_->setCurrentIndex(row.row() + 1);
            });
        }
        auto* totals = new kit::Card(makeFigureRow(totals_));
        return kit::makePane(kit::makeColumn({totals, {games, 1}}, {.margins = QMargins()}));
    }

    void offerFilters()
    {
        const auto chosen = chosenIn(*kinds_, storage::allGames());
        rulesets_ = chosen ? storage::rulesetsOf(games_, *chosen) : std::vector<storage::Ruleset>();
        opponents_ = chosen ? storage::levelsOf(*chosen) : std::vector<storage::Opponent>();
        offer(*rules_, tr("All rules"), rulesets_, &HistoryWords::rules);
        offer(*levels_, tr("All levels"), opponents_, &HistoryWords::opponent);
        rules_->setEnabled(chosen.has_value());
        levels_->setEnabled(chosen.has_value());
    }

    void showTally()
    {
        if (loading())
            return;
        if (games_.empty())
            showNotice(tr("Nothing to count yet"), tr("Finish a game, and your results will appear here."));
        else if (const auto chosen = chosenIn(*kinds_, storage::allGames()))
            showDashboard(*chosen);
        else
            showOverview();
    }

    void showOverview()
    {
        std::vector<storage::GameSummary> shown = games_;
        if (!assisted_->isChecked())
            std::erase_if(shown, [](const storage::GameSummary& game) { return game.header.assisted; });
        storage::Score score;
        int betweenPeople = 0;
        for (const storage::GameSummary& game : shown) {
            if (!game.finished())
                ++score.left;
            else if (!game.againstComputer())
                ++betweenPeople;
            else if (!game.kind()->solitary())
                ++(game.verdict == storage::Verdict::Won ? score.won : score.lost);
        }
        const auto number = [](int value) { return QLocale().toString(value); };
        totals_[0]->present(tr("Played"), number(static_cast<int>(shown.size()) - score.left),
                            betweenPeople > 0 ? tr("between two people: %1").arg(number(betweenPeople))
                                              : QString());
        totals_[1]->present(tr("Wins", "games"), number(score.won), tr("against the computer"));
        totals_[2]->present(tr("Losses", "games"), number(score.lost), tr("against the computer"));
        totals_[3]->present(tr("Left unfinished"), number(score.left));

        const storage::Standings standings(std::move(shown));
        for (ScoreTable* table : tables_)
            table->present(standings);
        views_->setCurrentIndex(0);
        showBody();
    }

    void showDashboard(storage::GameKind chosen)
    {
        const storage::Filter filter{chosen, chosenIn(*rules_, rulesets_), chosenIn(*levels_, opponents_),
                                     assisted_->isChecked()};
        const storage::Statistics statistics = storage::tally(games_, filter);
        if (statistics.played + statistics.left > 0) {
            dashboard_->present(statistics, {games_, filter, filter.rules.value_or(rulesets_.front()),
                                             !filter.rules && rulesets_.size() > 1, history().root()});
            views_->setCurrentIndex(1);
            showBody();
        } else if (rulesets_.empty()) {
            showNotice(tr("Nothing to count yet"),
                       chosen->solitary()
                           ? tr("Finish a game, and your results will appear here.")
                           : tr("Finish a game against the computer, and your results will appear here."));
        } else {
            showNotice(tr("No such games yet"),
                       tr("Choose other rules or another level, or count assisted games."));
        }
    }

    void reset()
    {
        if (const auto error = history().resetStatistics(allGames_)) {
            const QString failure = tr("The statistics could not be reset, because %1 could not be written.");
            return kit::warn(this, failure.arg(error->path) + '\n' + error->detail);
        }
        kinds_->setFocus();
        load();
    }

    std::vector<storage::GameSummary> allGames_;
    std::vector<storage::GameSummary> games_;  ///< Those that count.
    std::vector<storage::Ruleset> rulesets_;   ///< What `rules_` offers after "All rules".
    std::vector<storage::Opponent> opponents_; ///< What `levels_` offers after "All levels".
    QComboBox* kinds_ = new QComboBox;
    QComboBox* rules_ = new QComboBox;
    QComboBox* levels_ = new QComboBox;
    QCheckBox* assisted_;
    QPushButton* reset_;
    QStackedWidget* views_ = new QStackedWidget;
    std::array<kit::Figure*, 4> totals_{};
    std::vector<ScoreTable*> tables_;
    Dashboard* dashboard_ = new Dashboard;
};

} // namespace

kit::LineChart::Series averageOf(const std::vector<double>& values)
{
    constexpr int kTrendWindow = 10;
    std::vector<double> means;
    for (auto end = values.begin(); end != values.end();) {
        ++end;
        const auto count = std::min<std::ptrdiff_t>(kTrendWindow, end - values.begin());
        means.push_back(std::accumulate(end - count, end, 0.0) / static_cast<double>(count));
    }
    return {QCoreApplication::translate("Dashboard", "Average of %1").arg(kTrendWindow), latestOf(means)};
}

ArchivePage* makeStatisticsPage(const QString& dataFolder)
{
    return new StatisticsPage(dataFolder);
}

} // namespace gridfire::ui::history
