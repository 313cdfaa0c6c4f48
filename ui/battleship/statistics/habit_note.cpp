#include "ui/battleship/statistics/habit_note.h"

#include "battleship/record/summary.h"
#include "ui/shell/history/history_words.h"

namespace gridfire::ui::battleship_view {

HabitNote::HabitNote()
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void HabitNote::present(const shell::ShownStatistics& shown)
{
    job_.cancel();
    clear();
    setVisible(shown.filter.kind == storage::kBattleship);
    if (isHidden())
        return;
    const battleship::Rules rules = battleshipRulesOf(shown.rules);
    job_.run([past = control::pastGamesOf(shown.games, rules), rules, cache = cache_](
                 const std::stop_token& stop) { return noticedIn(learnHabits(rules, past, *cache, stop)); },
             [this, rules, named = shown.mixedRules](const battleship::Noticed& noticed) {
                 const QString name = history::HistoryWords::rules(storage::rulesetOf(rules));
                 //: %1 names rules, such as "Classic rules". %2 is a sentence on what the admiral has
                 //: noticed.
                 setText(named ? tr("%1: %2", "habits").arg(name, describe(noticed)) : describe(noticed));
             });
}

QString HabitNote::describe(const battleship::Noticed& noticed)
{
    QStringList sentences;
    if (noticed.haunt) {
        sentences << describe(*noticed.haunt);
        if (noticed.gaps)
            sentences << tr("It expects gaps between them.");
    } else {
        sentences << (noticed.gaps ? tr("The admiral has noticed that you leave gaps between your ships.")
                                   : tr("The admiral has noticed no habit in how you place your ships."));
    }
    if (noticed.earlyShots)
        sentences << tr("It keeps its own away from where you shoot first.");
    return sentences.join(' ');
}

QString HabitNote::describeUsed(battleship::Haunt haunt)
{
    return describe(haunt) + ' ' + tr("It counted on that in this game.");
}

QString HabitNote::describe(battleship::Haunt haunt)
{
    using enum battleship::Haunt;
    switch (haunt) {
    case Outskirts: return tr("The admiral has noticed that your ships lean towards the edges and corners.");
    case Inland: return tr("The admiral has noticed that you keep your ships away from the edges.");
    case Rim:
    case Shore: return tr("The admiral has noticed that you line the edges with your ships.");
    case Side: return tr("The admiral has noticed that you pack your ships along one side.");
    case Across: return tr("The admiral has noticed that you lay your ships horizontally.");
    case Down: return tr("The admiral has noticed that you lay your ships vertically.");
    case Favourites: return tr("The admiral has noticed that you keep putting ships on the same cells.");
    case Anywhere: break;
    }
    return {};
}

} // namespace gridfire::ui::battleship_view
