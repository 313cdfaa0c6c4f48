#include "ui/shell/history/history_page.h"

#include "record/text.h"
#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"
#include "ui/shell/history/history_model.h"
#include "ui/shell/history/table_look.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace gridfire::ui::history {

HistoryPage::HistoryPage(const QString& dataFolder, QString currentPath)
    : ArchivePage(tr("History"), dataFolder), currentPath_(std::move(currentPath)),
      model_(new HistoryModel(this)), sorted_(new QSortFilterProxyModel(this)), table_(new QTreeView),
      count_(kit::makeLabel({}, kit::TextRole::Muted)), delete_(kit::makeButton(tr("Delete…"))),
      open_(kit::makeButton(tr("Replay")))
{
    setUpTable();
    auto* card = new kit::Card;
    (new QVBoxLayout(card))->addWidget(table_);
    setBody(card);
    count_->setWordWrap(false);
    header().addWidget(count_);
    footer().addWidget(delete_);
    footer().addWidget(open_);
    open_->setDefault(true);
    delete_->setEnabled(false);
    open_->setEnabled(false);
    setFocusProxy(&backButton());

    connect(table_, &QTreeView::activated, this, &HistoryPage::open);
    connect(open_, &QPushButton::clicked, this, [this] { open(table_->currentIndex()); });
    connect(delete_, &QPushButton::clicked, this, &HistoryPage::askToDelete);
    auto* deleting = new QAction(delete_->text(), table_);
    deleting->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    connect(deleting, &QAction::triggered, this, &HistoryPage::askToDelete);
    table_->addAction(deleting);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    load();
}

void HistoryPage::setUpTable()
{
    sorted_->setSourceModel(model_);
    sorted_->setSortRole(HistoryModel::SortRole);
    table_->setModel(sorted_);
    table_->setAccessibleName(tr("Past games"));
    giveTableLook(*table_);
    // The games arrive with the latest first, so nothing is sorted until a heading is clicked.
    table_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    table_->header()->setResizeContentsPrecision(60);
    table_->header()->setMinimumSectionSize(12 * fontMetrics().averageCharWidth());
    table_->header()->setSectionResizeMode(HistoryModel::Rules, QHeaderView::Stretch);
}

void HistoryPage::takeGames(std::vector<storage::GameSummary> games)
{
    const auto current = std::ranges::find(games, currentPath_, &storage::GameSummary::path);
    const int row = current == games.end() ? 0 : static_cast<int>(current - games.begin());
    model_->setGames(std::move(games));
    for (int column = 0; column < HistoryModel::ColumnCount; ++column) {
        table_->resizeColumnToContents(column);
        // Two long names must leave room for the rest.
        table_->setColumnWidth(column, std::min(table_->columnWidth(column), width() / 5));
    }
    showCount();
    table_->setCurrentIndex(table_->model()->index(row, 0));
    table_->scrollTo(table_->currentIndex(), QTreeView::PositionAtCenter);
    kit::orderTabs(*this, {table_, &backButton(), delete_, open_});
    if (focusWidget() == &backButton() && table_->isVisible())
        table_->setFocus();
}

void HistoryPage::showCount()
{
    const int games = sorted_->rowCount();
    count_->setText(games > 0 ? tr("%n game(s)", nullptr, games) : QString());
    if (games > 0) {
        showBody();
    } else {
        showNotice(tr("No games yet"),
                   tr("Every game you finish is kept here, to replay and to learn from."));
        backButton().setFocus();
    }
    delete_->setEnabled(games > 0);
    open_->setEnabled(games > 0);
}

void HistoryPage::askToDelete()
{
    const QModelIndex current = table_->currentIndex();
    if (!current.isValid())
        return;
    QStringList cells;
    for (const int column :
         {HistoryModel::Date, HistoryModel::Game, HistoryModel::Opponent, HistoryModel::Result})
        cells << current.siblingAtColumn(column).data().toString();
    const storage::GameSummary game = model_->game(sorted_->mapToSource(current).row());
    QString question = shell::moduleOf(game.kind()).scenarioWords(game).deleteQuestion;
    if (question.isEmpty())
        question = tr("Delete this game for good? It leaves the statistics too.");
    kit::confirm(this, question + "\n\n" + cells.join(" · "), tr("Delete"),
                 [this, game] { deleteGame(game); });
}

void HistoryPage::deleteGame(const storage::GameSummary& game)
{
    if (const auto error = storage::History::remove(game)) {
        kit::warn(
            this,
            tr("%1 could not be deleted.").arg(storage::oneLine(QDir::toNativeSeparators(error->path))) +
                '\n' + error->detail);
        return;
    }
    model_->removeGame(game.path);
    showCount();
}

void HistoryPage::open(const QModelIndex& index)
{
    if (index.isValid())
        emit openRequested(index.data(HistoryModel::PathRole).toString());
}

} // namespace gridfire::ui::history
