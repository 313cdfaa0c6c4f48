#include "ui/battleship/replay/review_words.h"

#include "ui/board/cell_names.h"
#include "ui/kit/widgets/widgets.h"

#include <QLocale>

namespace gridfire::ui::replay {

QString ReviewWords::likeness(const QString& name, battleship::Level level, bool assisted)
{
    if (assisted)
        return name.isEmpty() ? tr("Rating") : tr("Rating") + " · " + name;
    //: These four end the sentence "You shot ...".
    const std::array likes{tr("like a Cadet"), tr("like a Sailor"), tr("like a Captain"),
                           tr("like an Admiral")};
    const QString& like = likes.at(static_cast<std::size_t>(level));
    //: %1 is a person's name, and %2 is "like a Captain".
    return !name.isEmpty() ? tr("%1 shot %2").arg(name, like) : tr("You shot %1").arg(like);
}

QString ReviewWords::ratingUnit(int shots)
{
    return tr("shot(s) with ordinary luck", nullptr, shots);
}

QString ReviewWords::reason(const battleship::Choice& choice)
{
    using enum battleship::Mistake;
    switch (choice.mistake.value()) {
    case CornerOfHit: return tr("Ships never touch, so none can lie diagonal to a hit.");
    case NoShipFits: return tr("No ship afloat fits here.");
    case HitLeftUnfinished: return tr("A damaged ship was waiting. Finish it before you search on.");
    case WrongWay:
        return tr(
            "The damaged ship was likelier to lie elsewhere. Fire beside a hit, where there is most room.");
    case NarrowGap:
        return tr("This gap could hide no ship longer than %1. Another had room for one of %2.")
            .arg(choice.chosen.longest)
            .arg(choice.better.longest);
    case FewWays:
        return tr("Look for open water. Ways for a ship to lie across this cell: %1; across the best: %2.")
            .arg(choice.chosen.ways)
            .arg(choice.better.ways);
    case Crowded: return tr("A ship here would leave too little room for the others.");
    }
    return {};
}

QString ReviewWords::verdict(const battleship::Choice& choice)
{
    const QString chance = kit::percentText(choice.chosen.chance);
    const QString best = kit::percentText(choice.better.chance);
    if (chance == best && !choice.mistake)
        return tr("Your chance was %1, as good as any.").arg(chance);
    //: %1 and %3 are percentages, and %2 is a cell.
    const QString odds = tr("Your chance was %1; the best was %2, with %3.")
                             .arg(chance, board::cellName(choice.better.cell), best);
    return choice.mistake ? reason(choice) + ' ' + odds : odds;
}

QString ReviewWords::verdict(std::span<const battleship::ShotReview> volley)
{
    if (volley.size() == 1 && !volley.front().critic->odds().exact)
        return verdict(volley.front()) + ' ' + tr("These odds are estimated from a sample.");
    if (volley.size() == 1)
        return verdict(volley.front());
    double expected = 0;
    double best = 0;
    QStringList mistaken;
    for (const battleship::ShotReview& shot : volley) {
        expected += shot.chosen.chance;
        best += shot.better.chance;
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

QString ReviewWords::luck(const QString& name, double saved, const QString& otherName, double otherSaved)
{
    constexpr int kLeastLead = 2;
    const int lead = qRound(saved - otherSaved);
    const QString& favoured = lead > 0 ? name : otherName;
    if (qAbs(lead) < kLeastLead)
        return tr("Luck was about even.");
    return favoured.isEmpty() ? tr("Luck favoured you by %n shot(s).", nullptr, lead)
                              : tr("Luck favoured %1 by %n shot(s).", nullptr, qAbs(lead)).arg(favoured);
}

} // namespace gridfire::ui::replay
