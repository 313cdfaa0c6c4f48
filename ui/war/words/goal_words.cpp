#include "record/text.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"
#include "ui/war/words/words_and_art.h"

#include <QLocale>

namespace gridfire::ui::war_view {
namespace {

QString cellList(const CellSet& cells)
{
    constexpr int kMostNamed = 6;
    if (cells.empty()) // In the editor, until some are marked.
        return "…";
    QStringList names;
    for (const Cell cell : cells)
        names << board::cellName(cell);
    return names.size() > kMostNamed ? names.front() + " … " + names.back() : names.join(", ");
}

QString urgency(const war::Task& task, const war::Observation& view)
{
    const war::Goal& goal = task.goal;
    if (task.met() || !goal.lastRound)
        return {};
    if (goal.lastRound == view.round)
        return War::tr("This is the last round!");
    if (!war::Task{goal, goal.rounds}.tooLateIn(view.round + 1))
        return {};
    const bool missed = task.tooLateIn(view.outcome ? view.round + 1 : view.round);
    //: Of cells that must be held for some rounds in a row.
    return missed ? War::tr("Too few rounds are left.") : War::tr("No time to start again!");
}

QString deedOf(const war::Goal& goal, Army doer)
{
    switch (goal.kind) {
    case war::GoalKind::DestroyBase:
        return doer == Army::Own ? War::tr("Destroy the enemy base") : War::tr("destroy your base");
    case war::GoalKind::DestroyUnits:
        if (doer == Army::Own)
            return goal.type ? Words::tr(Words::of(*goal.type).goalToDestroy)
                             : War::tr("Destroy every enemy unit");
        //: It follows "The other side's orders:".
        return goal.type ? Words::tr(Words::of(*goal.type).enemyGoalToDestroy)
                         : War::tr("wipe out your army");
    case war::GoalKind::Reach:
        //: %1 is a list of cells.
        return (goal.type ? Words::tr(Words::of(*goal.type).goalToBring, nullptr, goal.count)
                          : War::tr("Bring %n unit(s) to %1", nullptr, goal.count))
            .arg(cellList(goal.cells));
    case war::GoalKind::Survive: return War::tr("Survive %n round(s)", nullptr, goal.rounds);
    case war::GoalKind::Hold: break;
    }
    QString cells = cellList(goal.cells);
    if (goal.count < goal.cells.size())
        //: Cells, after "Hold".
        cells = goal.count == 1 ? War::tr("one of %1").arg(cells)
                                : War::tr("any %1 of %2").arg(QString::number(goal.count), cells);
    if (goal.rounds == 1)
        return War::tr("Hold %1 when a round ends").arg(cells);
    return War::tr("Hold %1 for %n round(s) in a row", nullptr, goal.rounds).arg(cells);
}

} // namespace

QString localText(const storage::Texts& texts)
{
    return storage::textIn(texts, QLocale::languageToCode(QLocale().language()));
}

QString scenarioTitle(const storage::Texts& title, std::optional<int> mission)
{
    const QString text = localText(title).trimmed().isEmpty() ? War::tr("Untitled map") : localText(title);
    return mission ? QString::number(*mission) + ". " + text : text;
}

QString titleWithAuthor(const storage::ScenarioNotes& notes)
{
    const QString title = scenarioTitle(notes.title, notes.mission);
    //: %1 is a scenario's title, and %2 its author.
    return notes.author.isEmpty() ? title : War::tr("%1, by %2").arg(title, notes.author);
}

QString describeGoal(const war::Goal& goal, Army doer)
{
    const QString deed = deedOf(goal, doer);
    //: %1 is a goal.
    return goal.lastRound ? War::tr("%1, by round %2").arg(deed, QString::number(*goal.lastRound)) : deed;
}

QString describeWhatIsLeft(const war::Task& task)
{
    if (task.met())
        return War::tr("Done");
    if (task.goal.kind == war::GoalKind::Hold)
        //: Rounds in a row for which cells have been held.
        return War::tr("%1 of %2 so far").arg(task.goal.rounds - task.left).arg(task.goal.rounds);
    if (task.goal.kind == war::GoalKind::Survive)
        return War::tr("%n round(s) to go", nullptr, task.left);
    if (task.goal.kind == war::GoalKind::DestroyUnits)
        return War::tr("%n unit(s) left", nullptr, task.left);
    return task.goal.kind == war::GoalKind::Reach
               ? War::tr("%1 of %2 there").arg(task.goal.count - task.left).arg(task.goal.count)
               : QString();
}

QStringList describeTasks(const war::Observation& view, GoalProgress progress)
{
    const war::KnownScenario& scenario = *view.scenario;
    QStringList lines;
    if (scenario.tasks[view.seat].empty())
        lines << describeGoal({view.layout().baseless[opponentOf(view.seat)] ? war::GoalKind::DestroyUnits
                                                                             : war::GoalKind::DestroyBase});
    for (const Seat seat : {view.seat, opponentOf(view.seat)}) {
        for (const war::Task& task : scenario.tasks[seat]) {
            QStringList parts{describeGoal(task.goal, armyOf(seat, view.seat))};
            if (progress == GoalProgress::Told)
                parts << describeWhatIsLeft(task) << urgency(task, view);
            parts.removeAll(QString());
            const bool alternative =
                scenario.need[seat] == war::Need::Any && &task != &scenario.tasks[seat].front();
            const QString line = alternative ? War::tr("Or: %1").arg(parts.join(" · ")) : parts.join(" · ");
            lines << (seat == view.seat ? line : War::tr("The other side's orders: %1").arg(line));
        }
    }
    return lines;
}

QString medalName(storage::Medal medal)
{
    const std::array names{War::tr("No medal"), War::tr("Bronze"), War::tr("Silver"), War::tr("Gold")};
    return names[static_cast<std::size_t>(medal)];
}

QString medalArt(storage::Medal medal)
{
    return "medals/" + storage::toQString(storage::kMedalNames[medal]);
}

QString describePar(const storage::ScenarioNotes& notes, storage::Medal medal)
{
    const std::optional<storage::Par>& par = medal == storage::Medal::Gold ? notes.gold : notes.silver;
    if (!par)
        return {};
    QStringList terms;
    if (par->rounds)
        terms << War::tr("win by round %1").arg(*par->rounds);
    if (par->losses)
        terms << (par->losses == 0 ? War::tr("lose no unit")
                                   : War::tr("lose at most %n unit(s)", nullptr, *par->losses));
    //: %1 is "Gold" or "Silver", and %2 what it takes.
    return War::tr("%1: %2").arg(medalName(medal), terms.join(", "));
}

} // namespace gridfire::ui::war_view
