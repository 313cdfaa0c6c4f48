#include "ui/kit/accessibility/focus.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/storage_words.h"

#include <QAction>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace gridfire::ui::history {
namespace {

constexpr int kColumnCount = LengthColumn + 1;

QString cellText(const storage::GameSummary& game, int column)
{
    switch (column) {
    case DateColumn: return QLocale().toString(game.header.lastMove.toLocalTime(), QLocale::ShortFormat);
    case GameColumn: return shell::moduleOf(game.kind()).words().title;
    case RulesColumn: return HistoryWords::rules(game);
    case OpponentColumn: return HistoryWords::opponent(game.opponent);
    case ResultColumn: return HistoryWords::result(game);
    default: return shell::moduleOf(game.kind()).lengthText(game.length);
    }
}

/// The levels in their order, and then the pairs by name.
QString opponentKey(const storage::GameSummary& game)
{
    const std::vector<storage::Opponent> levels = storage::levelsOf(game.kind());
    const auto rank = std::ranges::find(levels, game.opponent) - levels.begin();
    return QString::number(indexOf(game.kind())) + QChar(static_cast<int>('a' + rank)) +
           HistoryWords::opponent(game.opponent).toCaseFolded();
}

QVariant sortKey(const storage::GameSummary& game, int column)
{
    // Levels and lengths of different games do not compare, so each game's stay together.
    const int kind = indexOf(game.kind()) * storage::kMaxMoves;
    switch (column) {
    case DateColumn: return game.header.lastMove.toMSecsSinceEpoch();
    case GameColumn: return kind;
    case RulesColumn: return cellText(game, column);
    case OpponentColumn: return opponentKey(game);
    case ResultColumn: return static_cast<int>(game.verdict);
    default: return kind + game.length;
    }
}

QColor verdictColour(const storage::GameSummary& game)
{
    const kit::Theme& theme = kit::currentTheme();
    if (!game.finished())
        return theme.mutedText;
    if (game.pair() != nullptr)
        return theme.text;
    return game.verdict == storage::Verdict::Won ? theme.success : theme.danger;
}

/// Past games, one to a row. Text is made only for the rows in view.
class HistoryModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(HistoryModel)

public:
    /// Puts dates, levels and lengths in their natural order, which their text does not.
    static constexpr int kSortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const storage::GameSummary& game(int row) const { return games_.at(row); }

    void setGames(std::vector<storage::GameSummary> games)
    {
        beginResetModel();
        games_ = std::move(games);
        endResetModel();
    }

    void removeGame(const QString& path)
    {
        const auto found = std::ranges::find(games_, path, &storage::GameSummary::path);
        if (found == games_.end())
            return;
        const int row = static_cast<int>(found - games_.begin());
        beginRemoveRows({}, row, row);
        games_.erase(found);
        endRemoveRows();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(games_.size());
    }

    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : kColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const storage::GameSummary& shown = games_[index.row()];
        const int column = index.column();
        const bool mayBeLong = column >= RulesColumn && column <= ResultColumn;
        switch (role) {
        case Qt::DisplayRole: return cellText(shown, column);
        case Qt::ToolTipRole: return mayBeLong ? plainToolTip(cellText(shown, column)) : QVariant();
        case Qt::ForegroundRole: return column == ResultColumn ? verdictColour(shown) : QVariant();
        case kSortRole: return sortKey(shown, column);
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        const QStringList headings{tr("Date"),     tr("Game"),   tr("Rules"),
                                   tr("Opponent"), tr("Result"), tr("Length")};
        return headings.value(section);
    }

private:
    std::vector<storage::GameSummary> games_;
};

/// A table of every finished or displaced game, to replay or delete.
class HistoryPage : public ArchivePage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::history::HistoryPage)

public:
    HistoryPage(const QString& dataFolder, QString currentPath, PathTaker replay)
        : ArchivePage(tr("History"), dataFolder), currentPath_(std::move(currentPath)),
          replay_(std::move(replay)), delete_(kit::makeButton(tr("Delete…"))),
          open_(kit::makeButton(tr("Replay")))
    {
        sorted_->setSourceModel(model_);
        sorted_->setSortRole(HistoryModel::kSortRole);
        table_->setModel(sorted_);
        table_->setAccessibleName(tr("Past games"));
        giveTableLook(*table_);
        table_->setWordWrap(true);
        // The games arrive with the latest first, so nothing is sorted until a heading is clicked.
        table_->header()->setSortIndicator(-1, Qt::AscendingOrder);
        table_->setSortingEnabled(true);
        table_->header()->setResizeContentsPrecision(60);
        table_->header()->setMinimumSectionSize(12 * fontMetrics().averageCharWidth());
        table_->header()->setSectionResizeMode(RulesColumn, QHeaderView::Stretch);

        setBody(new kit::Card(kit::makeColumn({table_})));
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
        table_->addAction(delete_->text(), this, &HistoryPage::askToDelete)
            ->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
        table_->setContextMenuPolicy(Qt::ActionsContextMenu);
        load();
    }

private:
    void takeGames(std::vector<storage::GameSummary> games) override
    {
        const auto current = std::ranges::find(games, currentPath_, &storage::GameSummary::path);
        const int row = current == games.end() ? 0 : static_cast<int>(current - games.begin());
        model_->setGames(std::move(games));
        for (int column = 0; column < kColumnCount; ++column) {
            table_->resizeColumnToContents(column);
            // Two long names must leave room for the rest.
            table_->setColumnWidth(column, std::min(table_->columnWidth(column), width() / 6));
        }
        showCount();
        table_->setCurrentIndex(table_->model()->index(row, 0));
        table_->scrollTo(table_->currentIndex(), QTreeView::PositionAtCenter);
        kit::orderTabs(*this, {table_, &backButton(), delete_, open_});
        if (focusWidget() == &backButton() && table_->isVisible())
            table_->setFocus();
    }

    void open(const QModelIndex& index)
    {
        if (index.isValid())
            replay_(model_->game(sorted_->mapToSource(index).row()).path);
    }

    void askToDelete()
    {
        const QModelIndex current = table_->currentIndex();
        if (!current.isValid())
            return;
        QStringList cells;
        for (const int column : {DateColumn, GameColumn, OpponentColumn, ResultColumn})
            cells << current.siblingAtColumn(column).data().toString();
        const storage::GameSummary game = model_->game(sorted_->mapToSource(current).row());
        QString question = shell::moduleOf(game.kind()).scenarioWords(game).deleteQuestion;
        if (question.isEmpty())
            question = tr("Delete this game for good? It leaves the statistics too.");
        kit::confirm(this, question + "\n\n" + cells.join(" · "), tr("Delete"), [this, game] {
            if (const auto error = storage::History::remove(game)) {
                const QString file = shell::StorageWords::fileName(error->path);
                return kit::warn(this, tr("%1 could not be deleted.").arg(file) + '\n' + error->detail);
            }
            model_->removeGame(game.path);
            showCount();
        });
    }

    void showCount()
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

    QString currentPath_;
    PathTaker replay_;
    HistoryModel* model_ = new HistoryModel(this);
    QSortFilterProxyModel* sorted_ = new QSortFilterProxyModel(this);
    QTreeView* table_ = new QTreeView;
    QLabel* count_ = kit::makeLabel({}, kit::TextRole::Caption);
    QPushButton* delete_;
    QPushButton* open_;
};

} // namespace

ArchivePage* makeHistoryPage(const QString& dataFolder, const QString& currentPath, PathTaker replay)
{
    return new HistoryPage(dataFolder, currentPath, std::move(replay));
}

} // namespace gridfire::ui::history
