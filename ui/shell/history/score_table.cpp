#include "ui/shell/history/score_table.h"

#include "ui/kit/theme/art.h"
#include "ui/shell/game_module.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/history/history_words.h"

#include <QHeaderView>
#include <QIconEngine>

namespace gridfire::ui::history {
namespace {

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

} // namespace

ScoreTable::ScoreTable(storage::GameKind kind) : kind_(kind)
{
    setAccessibleName(shell::moduleOf(kind).words().title);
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
}

void ScoreTable::present(const storage::Standings& standings)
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

// In a narrow table, the names matter more than the games that were left.
void ScoreTable::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    const int figures = columnWidth(WonColumn) + columnWidth(LostColumn) +
                        fontMetrics().horizontalAdvance(headerItem()->text(LeftColumn));
    setColumnHidden(LeftColumn, width() - figures < 9 * fontMetrics().height());
}

void ScoreTable::addRow(const storage::Opponent& opponent, const storage::Score& score)
{
    const QString name = HistoryWords::opponent(opponent);
    auto* row = new QTreeWidgetItem(this, {name});
    row->setIcon(NameColumn, QIcon(new ArtIcon(opponents::profileOf(opponent).insignia)));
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
