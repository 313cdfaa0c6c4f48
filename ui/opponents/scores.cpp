#include "ui/opponents/scores.h"

#include "control/background_job.h"
#include "storage/disk/history.h"
#include "ui/opponents/badge.h"

#include <QCoreApplication>

namespace gridfire::ui::opponents {

void readStandings(QObject& owner, const QString& dataFolder,
                   std::function<void(const storage::Standings&)> done)
{
    const auto read = [history = storage::History(dataFolder)](const std::stop_token& stop) {
        return history.standings(stop);
    };
    control::runInBackground(owner, read, std::move(done));
}

QString scoreBetween(const PerSeat<QString>& names, PerSeat<int> wins)
{
    const bool runsIn = std::ranges::any_of(QString(names.first.right(1) + names.second.left(1)),
                                            [](QChar letter) { return letter.isDigit(); });
    return QString(runsIn ? "%1: %2, %4: %3" : "%1 %2 – %3 %4")
        .arg(names.first, QString::number(wins.first), QString::number(wins.second), names.second);
}

QString scoreText(const storage::Standings& standings, storage::GameKind kind,
                  const storage::Opponent& opponent)
{
    const storage::Score score = standings.score(kind, opponent);
    if (score.won + score.lost == 0)
        return {};
    if (kind->solitary())
        return QCoreApplication::translate("Opponents", "%n solved", nullptr, score.won);
    const QString won = QString::number(score.won);
    const QString lost = QString::number(score.lost);
    if (const auto* pair = std::get_if<storage::Pair>(&opponent))
        return scoreBetween({pair->first, pair->second}, {score.won, score.lost});
    //: The player's games against one opponent.
    return QCoreApplication::translate("Opponents", "%1 won, %2 lost").arg(won, lost);
}

void showScoreOnBadges(QWidget& page, const storage::Record& game, const QString& dataFolder)
{
    if (betweenPeople(game.seats) || page.findChild<Badge*>() == nullptr)
        return;
    const auto count = [history = storage::History(dataFolder), game](const std::stop_token& stop) {
        return std::pair(history.standings(stop), storage::summarise(game));
    };
    const auto show = [&page](const auto& found) {
        const auto& [read, summary] = found;
        const QString score = summary && !summary->scenario
                                  ? scoreText(read.after(*summary), summary->kind(), summary->opponent)
                                  : QString();
        for (Badge* badge : page.findChildren<Badge*>())
            badge->setNote(score);
    };
    control::runInBackground(page, count, show);
}

} // namespace gridfire::ui::opponents
