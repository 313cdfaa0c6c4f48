#include "ui/war/replay/turning_point_words.h"

#include "ui/war/words/words_and_art.h"

#include <QCoreApplication>

namespace gridfire::ui::result {
namespace {

using war_view::UnitWords;
using war_view::Words;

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
        for (const war::UnitType type : war::kUnitTypes) {
            if (units[type] == units.sum())
                return Words::tr(Words::of(type).victims, nullptr, units.sum());
        }
        //: The object of "you lost" and "destroyed".
        return tr("%n unit(s)", "lost or destroyed", units.sum());
    }

    static QString clauseFor(const war::TurningPoint& point)
    {
        using Kind = war::TurningPoint::Kind;
        const auto byCause = [&point](const QString& mixed, war_view::Phrase UnitWords::*clause) {
            return (point.cause ? Words::tr(Words::of(*point.cause).*clause) : mixed)
                .arg(victims(point.units));
        };
        switch (point.kind) {
        case Kind::Losses: return byCause(tr("you lost %1 in one turn"), &UnitWords::lostTo);
        case Kind::Ambush:
            return byCause(tr("you lost %1 to enemies that you had not scouted"),
                           &UnitWords::lostToUnscouted);
        case Kind::Kills: return byCause(tr("you destroyed %1 in one turn"), &UnitWords::destroyed);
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
