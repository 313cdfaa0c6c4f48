#include "ui/opponents/verdict.h"

#include "ui/opponents/profile.h"
#include "ui/shell/game_module.h"

#include <QCoreApplication>

namespace gridfire::ui::opponents {
namespace {

class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    static QString tell(const storage::NetworkGame& game, storage::GameKind kind, const QString& name)
    {
        using storage::Finding;
        const storage::FairPlay& found = game.fairPlay;
        const QString move = QString::number(found.move);
        switch (found.finding) {
        case Finding::Pending:
            return game.link ? tr("Not verified yet: waiting for %1.").arg(name)
                             : tr("Not verified: the game was left before the check.");
        case Finding::Verified: return shell::moduleOf(kind).words().verified.arg(name);
        case Finding::Unproven: return tr("Not verified: KNavalBattle gives no proof of fair play.");
        case Finding::NotShown: return tr("Not verified: %1 did not show the fleet in time.").arg(name);
        case Finding::FalseAnswer:
            //: %3 and %4 are quoted from the record, in English.
            return tr("%1 gave a false answer in move %2: “%3”, where the truth was “%4”.")
                .arg(name, move, found.said, found.truth);
        case Finding::ImpossibleAnswer:
            return tr("%1 gave an answer that no fleet allows: “%2”.").arg(name, found.said);
        case Finding::MovedShips:
            return tr("%1 showed a different fleet from the one that was sealed.").arg(name);
        case Finding::OutOfTurn: return tr("%1 played out of turn, and forfeits the game.").arg(name);
        case Finding::IllegalMove:
            return tr("%1 made an illegal move, and forfeits the game: “%2”.").arg(name, found.said);
        case Finding::FalseNumber: return tr("%1 tampered with the luck, and forfeits the game.").arg(name);
        }
        return {};
    }
};

} // namespace

QString verdictOn(const storage::Record& record)
{
    if (!record.network)
        return {};
    const Seat remote = opponentOf(storage::viewingSeat(record.seats));
    return VerdictWords::tell(*record.network, record.kind(), profileOf(record.seats[remote], remote).name);
}

} // namespace gridfire::ui::opponents
