#include "ui/opponents/scores.h"

#include "control/background_job.h"
#include "storage/disk/history.h"
#include "ui/shell/game_module.h"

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
        return OpponentWords::tr("%n solved", nullptr, score.won);
    if (const auto* pair = std::get_if<storage::Pair>(&opponent))
        return scoreBetween({pair->first, pair->second}, {score.won, score.lost});
    //: The player's games against one opponent.
    return OpponentWords::tr("%1 won, %2 lost").arg(score.won).arg(score.lost);
}

QString verdictOn(const storage::Record& record)
{
    using storage::Finding;
    if (!record.network)
        return {};
    const QString name = friendProfile(nameOf(record.seats[opponentOf(viewingSeat(record.seats))])).name;
    const storage::FairPlay& found = record.network->fairPlay;
    const QString move = QString::number(found.move);
    switch (found.finding) {
    case Finding::Pending:
        return record.network->link ? OpponentWords::tr("Not verified yet: waiting for %1.").arg(name)
                                    : OpponentWords::tr("Not verified: the game was left before the check.");
    case Finding::Verified: return shell::moduleOf(record.kind()).words().verified.arg(name);
    case Finding::Unproven:
        return OpponentWords::tr("Not verified: KNavalBattle gives no proof of fair play.");
    case Finding::NotShown:
        return OpponentWords::tr("Not verified: %1 did not show the fleet in time.").arg(name);
    case Finding::FalseAnswer:
        //: %3 and %4 are quoted from the record, in English.
        return OpponentWords::tr("%1 gave a false answer in move %2: “%3”, where the truth was “%4”.")
            .arg(name, move, found.said, found.truth);
    case Finding::ImpossibleAnswer:
        return OpponentWords::tr("%1 gave an answer that no fleet allows: “%2”.").arg(name, found.said);
    case Finding::MovedShips:
        return OpponentWords::tr("%1 showed a different fleet from the one that was sealed.").arg(name);
    case Finding::OutOfTurn:
        return OpponentWords::tr("%1 played out of turn, and forfeits the game.").arg(name);
    case Finding::IllegalMove:
        return OpponentWords::tr("%1 made an illegal move, and forfeits the game: “%2”.")
            .arg(name, found.said);
    case Finding::FalseNumber:
        return OpponentWords::tr("%1 tampered with the luck, and forfeits the game.").arg(name);
    }
    return {};
}

} // namespace gridfire::ui::opponents
