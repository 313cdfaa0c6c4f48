#include "ui/history/history_model.h"

#include "ui/history/history_words.h"
#include "ui/kit/theme/theme.h"

#include <QLocale>

namespace gridfire::ui::history {
namespace {

QString cellText(const storage::GameSummary& game, int column)
{
    switch (column) {
    case HistoryModel::Date:
        return QLocale().toString(game.header.lastMove.toLocalTime(), QLocale::ShortFormat);
    case HistoryModel::Game: return HistoryWords::game(game.kind());
    case HistoryModel::Rules: return HistoryWords::rules(game.rules);
    case HistoryModel::Opponent: return HistoryWords::opponent(game.opponent);
    case HistoryModel::Result: return HistoryWords::result(game);
    default: return HistoryWords::length(game);
    }
}

QVariant sortKey(const storage::GameSummary& game, int column)
{
    // Levels and lengths of the two games do not compare, so each game's stay together.
    const int kind = static_cast<int>(game.kind()) * storage::kMaxMoves;
    switch (column) {
    case HistoryModel::Date: return game.header.lastMove.toMSecsSinceEpoch();
    case HistoryModel::Game: return kind;
    case HistoryModel::Rules: return cellText(game, column);
    case HistoryModel::Opponent:
        return kind + std::visit([](auto level) { return static_cast<int>(level); }, game.opponent);
    case HistoryModel::Result: return static_cast<int>(game.verdict);
    default: return kind + game.length;
    }
}

QColor verdictColour(storage::Verdict verdict)
{
    if (verdict == storage::Verdict::Unfinished)
        return kit::currentTheme().mutedText;
    return verdict == storage::Verdict::Won ? kit::currentTheme().success : kit::currentTheme().danger;
}

} // namespace

void HistoryModel::setGames(std::vector<storage::GameSummary> games)
{
    beginResetModel();
    games_ = std::move(games);
    endResetModel();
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
    case Qt::ToolTipRole: return index.column() == Rules ? cellText(game, Rules) : QVariant();
    case Qt::ForegroundRole: return index.column() == Result ? verdictColour(game.verdict) : QVariant();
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
