#include "ui/shell/history/score_table.h"

#include "ui/shell/history/history_words.h"
#include "ui/shell/history/table_look.h"

#include <QHeaderView>

namespace gridfire::ui::history {
namespace {

enum ScoreColumn { NameColumn, WonColumn, LostColumn, LeftColumn };

} // namespace

ScoreTable::ScoreTable(storage::GameKind kind, QWidget* parent) : QTreeWidget(parent), kind_(kind)
{
    setAccessibleName(HistoryWords::game(kind));
    //: Column headings, each over a number of games. "Left" is short for "left unfinished".
    setHeaderLabels({tr("Opponent"), tr("Wins", "games"), tr("Losses", "games"), tr("Left", "unfinished")});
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

    connect(this, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (const auto levels = storage::levelsOf(kind_); index.row() < std::ssize(levels))
            emit levelChosen(levels[index.row()]);
    });
}

void ScoreTable::present(const storage::Standings& standings)
{
    clear();
    for (const storage::Opponent& level : storage::levelsOf(kind_))
        addRow(level, standings.score(kind_, level));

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

// In a narrow table, the names matter more than the games that were left.
void ScoreTable::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    const int figures = columnWidth(WonColumn) + columnWidth(LostColumn) +
                        fontMetrics().horizontalAdvance(headerItem()->text(LeftColumn));
    setColumnHidden(LeftColumn, width() - figures < 9 * fontMetrics().height());
}

void ScoreTable::addHeading(const QString& text)
{
    auto* heading = new QTreeWidgetItem(this, {text});
    heading->setFirstColumnSpanned(true);
    heading->setFlags(Qt::ItemIsEnabled);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(NameColumn, bold);
}

void ScoreTable::addRow(const storage::Opponent& opponent, const storage::Score& score)
{
    const QString name = HistoryWords::opponent(opponent);
    auto* row = new QTreeWidgetItem(this, {name});
    row->setIcon(NameColumn, insigniaOf(opponent));
    row->setToolTip(NameColumn, plainToolTip(name));
    for (const auto& [column, games] : {std::pair(WonColumn, score.won), std::pair(LostColumn, score.lost),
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

} // namespace gridfire::ui::history
