#include "ui/history/history_page.h"

#include "ui/history/history_model.h"
#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace gridfire::ui::history {
namespace {

class RoomyCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 12);
    }
};

} // namespace

HistoryPage::HistoryPage(const QString& dataFolder, QString currentPath)
    : ArchivePage(tr("History"), dataFolder), currentPath_(std::move(currentPath)),
      model_(new HistoryModel(this)), table_(new QTreeView), count_(kit::makeLabel({}, kit::TextRole::Muted)),
      open_(kit::makeButton(tr("Replay")))
{
    setUpTable();
    auto* card = new kit::Card;
    (new QVBoxLayout(card))->addWidget(table_);
    setBody(card);
    count_->setWordWrap(false);
    header().addWidget(count_);
    footer().addWidget(open_);
    open_->setDefault(true);
    open_->setEnabled(false);
    setFocusProxy(&backButton());

    connect(table_, &QTreeView::activated, this, &HistoryPage::open);
    connect(open_, &QPushButton::clicked, this, [this] { open(table_->currentIndex()); });
    load(Games::All);
}

void HistoryPage::setUpTable()
{
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model_);
    sorted->setSortRole(HistoryModel::SortRole);
    table_->setModel(sorted);
    table_->setAccessibleName(tr("Past games"));
    table_->setItemDelegate(new RoomyCellDelegate(table_));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAlternatingRowColors(true);
    table_->setAllColumnsShowFocus(true);
    // The games arrive with the latest first, so nothing is sorted until a heading is clicked.
    table_->header()->setSortIndicator(-1, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    table_->header()->setStretchLastSection(false);
    table_->header()->setResizeContentsPrecision(60);
    table_->header()->setMinimumSectionSize(12 * fontMetrics().averageCharWidth());
    table_->header()->setSectionResizeMode(HistoryModel::Rules, QHeaderView::Stretch);
}

void HistoryPage::takeGames(std::vector<storage::GameSummary> games)
{
    if (games.empty()) {
        showNotice(tr("No games yet"),
                   tr("Every game you finish is kept here, to replay and to learn from."));
        return;
    }
    count_->setText(tr("%n game(s)", nullptr, static_cast<int>(games.size())));
    const auto current = std::ranges::find(games, currentPath_, &storage::GameSummary::path);
    const int row = current == games.end() ? 0 : static_cast<int>(current - games.begin());
    model_->setGames(std::move(games));
    for (int column = 0; column < HistoryModel::ColumnCount; ++column)
        table_->resizeColumnToContents(column);
    open_->setEnabled(true);
    showBody();
    table_->setCurrentIndex(table_->model()->index(row, 0));
    table_->scrollTo(table_->currentIndex(), QTreeView::PositionAtCenter);
    kit::orderTabs(*this, {table_, &backButton(), open_});
    if (focusWidget() == &backButton())
        table_->setFocus();
}

void HistoryPage::open(const QModelIndex& index)
{
    if (index.isValid())
        emit openRequested(index.data(HistoryModel::PathRole).toString());
}

} // namespace gridfire::ui::history
