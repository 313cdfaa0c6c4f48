#include "ui/shell/history/history_model.h"

#include "ui/kit/theme/theme.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/history/table_look.h"

#include <QLocale>

namespace gridfire::ui::history {
namespace {

QString cellText(const storage::GameSummary& game, int column)
{
    switch (column) {
    case HistoryModel::Date:
        return QLocale().toString(game.header.lastMove.toLocalTime(), QLocale::ShortFormat);
    case HistoryModel::Game: return HistoryWords::game(game.kind());
    case HistoryModel::Rules: return HistoryWords::rules(game);
    case HistoryModel::Opponent: return HistoryWords::opponent(game.opponent);
    case HistoryModel::Result: return HistoryWords::result(game);
    default: return HistoryWords::length(game);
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
    case HistoryModel::Date: return game.header.lastMove.toMSecsSinceEpoch();
    case HistoryModel::Game: return kind;
    case HistoryModel::Rules: return cellText(game, column);
    case HistoryModel::Opponent: return opponentKey(game);
    case HistoryModel::Result: return static_cast<int>(game.verdict);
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

} // namespace

void HistoryModel::setGames(std::vector<storage::GameSummary> games)
{
    beginResetModel();
    games_ = std::move(games);
    endResetModel();
}

void HistoryModel::removeGame(const QString& path)
{
    const auto found = std::ranges::find(games_, path, &storage::GameSummary::path);
    if (found == games_.end())
        return;
    const int row = static_cast<int>(found - games_.begin());
    beginRemoveRows({}, row, row);
    games_.erase(found);
    endRemoveRows();
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const storage::GameSummary& game = games_[index.row()];
    switch (role) {
    case Qt::DisplayRole: return cellText(game, index.column());
    case Qt::ToolTipRole:
        return index.column() >= Rules && index.column() <= Result
                   ? plainToolTip(cellText(game, index.column()))
                   : QVariant();
    case Qt::ForegroundRole: return index.column() == Result ? verdictColour(game) : QVariant();
    case PathRole: return game.path;
    case SortRole: return sortKey(game, index.column());
    default: return {};
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Date"), tr("Game"), tr("Rules"), tr("Opponent"), tr("Result"), tr("Length")}.value(
        section);
}

} // namespace gridfire::ui::history
