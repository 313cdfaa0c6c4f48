#include "ui/history/statistics_page.h"

#include "ui/history/dashboard.h"
#include "ui/history/history_words.h"
#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace gridfire::ui::history {
namespace {

template <class Level, std::size_t Count>
std::vector<storage::Opponent> everyLevel(const Names<Level, Count>& names)
{
    const std::array levels = names.values();
    return {levels.begin(), levels.end()};
}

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

} // namespace

StatisticsPage::StatisticsPage(const QString& dataFolder)
    : ArchivePage(tr("Statistics"), dataFolder), kinds_(new QComboBox), rules_(new QComboBox),
      levels_(new QComboBox), assisted_(new QCheckBox(tr("Count assisted games"))),
      reset_(kit::makeButton(tr("Reset…"))), dashboard_(new Dashboard)
{
    kinds_->setAccessibleName(tr("Game"));
    rules_->setAccessibleName(tr("Rules"));
    levels_->setAccessibleName(tr("Opponent"));
    kinds_->addItems(
        {HistoryWords::game(storage::GameKind::Battleship), HistoryWords::game(storage::GameKind::War)});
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
    setBody(dashboard_);
    footer().addWidget(assisted_);
    footer().addWidget(reset_);
    kit::orderTabs(*this, {kinds_, rules_, levels_, &backButton(), assisted_, reset_});

    connect(kinds_, &QComboBox::currentIndexChanged, this, &StatisticsPage::offerFilters);
    for (QComboBox* box : {kinds_, rules_, levels_})
        connect(box, &QComboBox::currentIndexChanged, this, &StatisticsPage::showTally);
    connect(assisted_, &QCheckBox::toggled, this, &StatisticsPage::showTally);
    connect(reset_, &QPushButton::clicked, this, [this] {
        kit::confirm(
            this,
            tr("Start the statistics of both games afresh? The admiral also forgets your habits. Your games "
               "stay in the history."),
            tr("Reset"), [this] { reset(); });
    });
    offerFilters();
    load(Games::Counted);
}

void StatisticsPage::takeGames(std::vector<storage::GameSummary> games)
{
    games_ = std::move(games);
    reset_->setEnabled(!games_.empty());
    if (!games_.empty()) {
        const QSignalBlocker quiet(kinds_);
        kinds_->setCurrentIndex(static_cast<int>(games_.front().kind()));
    }
    offerFilters();
    showTally();
}

storage::GameKind StatisticsPage::kind() const
{
    return static_cast<storage::GameKind>(kinds_->currentIndex());
}

storage::Filter StatisticsPage::filter() const
{
    return {kind(), chosenIn(*rules_, rulesets_), chosenIn(*levels_, opponents_), assisted_->isChecked()};
}

void StatisticsPage::offerFilters()
{
    rulesets_ = storage::rulesetsOf(games_, kind());
    opponents_ =
        kind() == storage::GameKind::War ? everyLevel(war::kLevelNames) : everyLevel(battleship::kLevelNames);
    offer(*rules_, tr("All rules"), rulesets_, &HistoryWords::rules);
    // Shots on different boards cannot be compared, so begin with the rules played last.
    if (kind() == storage::GameKind::Battleship && rulesets_.size() > 1) {
        const QSignalBlocker quiet(rules_);
        rules_->setCurrentIndex(1);
    }
    offer(*levels_, tr("All levels"), opponents_, &HistoryWords::opponent);
}

void StatisticsPage::showTally()
{
    if (loading())
        return;
    const storage::Statistics statistics = storage::tally(games_, filter());
    if (statistics.played > 0) {
        dashboard_->present(statistics, kind());
        showBody();
    } else if (rulesets_.empty()) {
        showNotice(tr("Nothing to count yet"), tr("Finish a game, and your results will appear here."));
    } else {
        showNotice(tr("No such games yet"),
                   tr("Choose other rules or another level, or count assisted games."));
    }
}

void StatisticsPage::reset()
{
    if (const auto error = history().resetStatistics()) {
        kit::warn(this,
                  tr("The statistics could not be reset, because %1 could not be written.").arg(error->path) +
                      '\n' + error->detail);
        return;
    }
    kinds_->setFocus();
    load(Games::Counted);
}

} // namespace gridfire::ui::history
