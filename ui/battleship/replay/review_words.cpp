#include "ui/battleship/replay/review_words.h"

#include "ui/board/cell_names.h"
#include "ui/kit/widgets/percent.h"
#include "ui/opponents/profile.h"

#include <QLocale>

#include <cmath>

namespace gridfire::ui::replay {
namespace {

constexpr double kExcellentAim = 0.95;
constexpr double kGoodAim = 0.85;
constexpr double kFairAim = 0.7;
/// Hits within this many standard deviations of the expected number are nothing to remark on.
constexpr double kOrdinaryLuck = 0.7;

} // namespace

QString ReviewWords::outcome(const storage::Seats& seats, Seat winner)
{
    if (isPerson(seats[winner]) && !betweenPeople(seats))
        return tr("You won.");
    //: %1 is a person's name, or a level of the computer.
    return tr("%1 won.").arg(opponents::profileOf(seats[winner], winner).name);
}

QString ReviewWords::verdict(const battleship::ShotReview& shot)
{
    const QString chance = kit::percentText(shot.chance);
    const QString best = kit::percentText(shot.bestChance);
    QStringList sentences;
    if (shot.mistake == battleship::Mistake::NoShipPossible)
        sentences << tr("Mistake: no ship could be there.");
    else if (shot.mistake == battleship::Mistake::HitLeftUnfinished)
        sentences << tr("Mistake: you left a damaged ship unfinished.");
    if (chance == best)
        sentences << tr("Your chance was %1, as good as any.").arg(chance);
    else
        //: %1 and %3 are percentages, and %2 is a cell.
        sentences << tr("Your chance was %1; the best was %2, with %3.")
                         .arg(chance, board::cellName(shot.bestCell), best);
    if (!shot.odds.exact)
        sentences << tr("These odds are estimated from a sample.");
    return sentences.join(' ');
}

QString ReviewWords::verdict(std::span<const battleship::ShotReview> volley)
{
    if (volley.size() == 1)
        return verdict(volley.front());
    double expected = 0;
    double best = 0;
    QStringList mistaken;
    for (const battleship::ShotReview& shot : volley) {
        expected += shot.chance;
        best += shot.bestChance;
        if (shot.mistake)
            mistaken << board::cellName(shot.shot.cell);
    }
    //: %1 is one or more cells.
    const QString mistakes =
        mistaken.isEmpty() ? QString() : tr("Mistake: %1.").arg(mistaken.join(", ")) + ' ';
    //: %1 and %2 are numbers such as 1.5.
    return mistakes + tr("Hits to expect from this volley: %1; from the best one: %2.")
                          .arg(QLocale().toString(expected, 'f', 1), QLocale().toString(best, 'f', 1));
}

QString ReviewWords::summary(const battleship::Review& review)
{
    if (review.shots.empty())
        return tr("You fired no shots in this game.");
    //: %1 is a number such as 17.5, and %2 a whole number.
    const QString hits =
        tr("Hits to expect from your shots: %1. Hits made: %2.")
            .arg(QLocale().toString(review.expectedHits, 'f', 1), QString::number(review.hits));
    return QStringList{skill(review), hits, luck(review)}.join(' ');
}

double ReviewWords::aim(const battleship::Review& review)
{
    return review.bestHits > 0 ? review.expectedHits / review.bestHits : 1;
}

QString ReviewWords::skill(const battleship::Review& review)
{
    if (aim(review) >= kExcellentAim)
        return tr("You chose your shots superbly.");
    if (aim(review) >= kGoodAim)
        return tr("You chose your shots well.");
    return aim(review) >= kFairAim ? tr("Better cells were often open.") : tr("Far better cells were open.");
}

QString ReviewWords::luck(const battleship::Review& review)
{
    double variance = 0;
    for (const battleship::ShotReview& shot : review.shots)
        variance += shot.chance * (1 - shot.chance);
    const double surplus = review.hits - review.expectedHits;
    if (std::abs(surplus) <= std::max(0.5, kOrdinaryLuck * std::sqrt(variance)))
        return tr("Luck played little part.");
    return surplus > 0 ? tr("Luck was on your side.") : tr("Luck was against you.");
}

} // namespace gridfire::ui::replay
