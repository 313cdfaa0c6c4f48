#include "ui/war/replay/turning_point_words.h"

#include <QCoreApplication>

namespace gridfire::ui::result {
namespace {

class TurningPointWords {
    Q_DECLARE_TR_FUNCTIONS(TurningPointWords)

public:
    static QString sentenceFor(const war::TurningPoint& point)
    {
        //: %2 is one of the clauses that follow.
        return tr("Round %1: %2.").arg(QString::number(point.round), clauseFor(point));
    }

private:
    static QString victims(const war::PerUnitType<int>& units)
    {
        const int all = units.soldier + units.tank + units.artillery;
        if (all == units.soldier)
            //: These four are the object of "you lost" and "destroyed".
            return tr("%n soldier(s)", nullptr, all);
        if (all == units.tank)
            return tr("%n tank(s)", nullptr, all);
        return all == units.artillery ? tr("%n gun(s)", nullptr, all)
                                      : tr("%n unit(s)", "lost or destroyed", all);
    }

    static QString clauseFor(const war::TurningPoint& point)
    {
        using Kind = war::TurningPoint::Kind;
        const auto byCause = [&point](const QString& mixed, const war::PerUnitType<QString>& clauses) {
            return (point.cause ? clauses[*point.cause] : mixed).arg(victims(point.units));
        };
        switch (point.kind) {
        case Kind::Losses:
            return byCause(
                tr("you lost %1 in one turn"),
                {tr("you lost %1 to soldiers"), tr("you lost %1 to tanks"), tr("you lost %1 to guns")});
        case Kind::Ambush:
            return byCause(tr("you lost %1 to enemies that you had not scouted"),
                           {tr("you lost %1 to soldiers that you had not scouted"),
                            tr("you lost %1 to tanks that you had not scouted"),
                            tr("you lost %1 to guns that you had not scouted")});
        case Kind::Kills:
            return byCause(tr("you destroyed %1 in one turn"),
                           {tr("your soldiers destroyed %1"), tr("your tanks destroyed %1"),
                            tr("your guns destroyed %1")});
        case Kind::VillagesLost:
            return tr("the enemy took %n village(s) and went ahead", nullptr, point.villages);
        case Kind::VillagesWon: return tr("you took %n village(s) and went ahead", nullptr, point.villages);
        case Kind::BaseReached: return tr("the enemy broke through to your base");
        case Kind::EnemyBaseReached: break;
        }
        return tr("you broke through to the enemy base");
    }
};

} // namespace

QString describeTurningPoint(const war::TurningPoint& point)
{
    return TurningPointWords::sentenceFor(point);
}

} // namespace gridfire::ui::result
