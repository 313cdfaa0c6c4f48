#include "ui/kit/accessibility/focus.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/history/dashboard.h"
#include "ui/shell/history/history_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QIconEngine>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTreeWidget>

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

template <class Choice>
std::optional<Choice> chosenIn(const QComboBox& box, const std::vector<Choice>& choices)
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
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(NameColumn, bold);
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

/// The player's record: first of all games, then by game, rules and level.
class StatisticsPage : public ArchivePage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::history::StatisticsPage)

public:
    explicit StatisticsPage(const QString& dataFolder)
        : ArchivePage(tr("Statistics"), dataFolder), kinds_(new QComboBox), rules_(new QComboBox),
          levels_(new QComboBox), assisted_(new QCheckBox(tr("Count assisted games"))),
          reset_(kit::makeButton(tr("Reset…"))), views_(new QStackedWidget), dashboard_(new Dashboard)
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
            auto* card = new kit::Card;
            card->setLayout(kit::makeColumn(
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
        auto* totals = new kit::Card;
        totals->setLayout(makeFigureRow(totals_));
        return kit::makePane(kit::makeColumn({totals, {games, 1}}, {.margins = QMargins()}));
    }

    /// Nothing for "All games".
    std::optional<storage::GameKind> kind() const
    {
        const int index = kinds_->currentIndex();
        return index > 0 ? std::optional(storage::allGames()[index - 1]) : std::nullopt;
    }

    void offerFilters()
    {
        const auto chosen = kind();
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
        else if (const auto chosen = kind())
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
            kit::warn(
                this,
                tr("The statistics could not be reset, because %1 could not be written.").arg(error->path) +
                    '\n' + error->detail);
            return;
        }
        kinds_->setFocus();
        load();
    }

    std::vector<storage::GameSummary> allGames_;
    std::vector<storage::GameSummary> games_;  ///< Those that count.
    std::vector<storage::Ruleset> rulesets_;   ///< What `rules_` offers after "All rules".
    std::vector<storage::Opponent> opponents_; ///< What `levels_` offers after "All levels".
    QComboBox* kinds_;
    QComboBox* rules_;
    QComboBox* levels_;
    QCheckBox* assisted_;
    QPushButton* reset_;
    QStackedWidget* views_;
    std::array<kit::Figure*, 4> totals_{};
    std::vector<ScoreTable*> tables_;
    Dashboard* dashboard_;
};

} // namespace

ArchivePage* makeStatisticsPage(const QString& dataFolder)
{
    return new StatisticsPage(dataFolder);
}

} // namespace gridfire::ui::history
