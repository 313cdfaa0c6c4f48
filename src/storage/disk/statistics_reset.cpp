#include "storage/disk/statistics_reset.h"

#include "storage/disk/recency.h"

#include <QTextStream>

namespace gridfire::storage {
namespace {

/// With the number of moves, so that a game left unfinished counts again once it is played on.
QString lineFor(const GameSummary& game)
{
    return game.header.id.toString(QUuid::WithoutBraces) + ' ' + QString::number(game.moves);
}

} // namespace

StatisticsReset::StatisticsReset(const QByteArray& text)
{
    QTextStream lines(text);
    lines.skipWhiteSpace();
    const QDateTime time = QDateTime::fromString(lines.readLine().trimmed(), Qt::ISODateWithMs);
    for (lines.skipWhiteSpace(); !lines.atEnd(); lines.skipWhiteSpace())
        games_ << lines.readLine().simplified();
    if (games_.isEmpty() && time.isValid() && !Recency().inFuture(time))
        time_ = time;
}

QByteArray StatisticsReset::textFor(const std::vector<GameSummary>& games)
{
    QString text = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + '\n';
    for (const GameSummary& game : games)
        text += lineFor(game) + '\n';
    return text.toUtf8();
}

bool StatisticsReset::leavesOut(const GameSummary& game) const
{
    if (time_.isValid())
        return game.header.lastMove <= time_;
    return !games_.isEmpty() && games_.contains(lineFor(game));
}

} // namespace gridfire::storage
