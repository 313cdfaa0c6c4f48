#include "ui/war/presenter/tips.h"

#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"

namespace gridfire::ui::war_view {
namespace {

constexpr int kGuidedMission = 1;

struct Advice {
    bool applies;
    QString text;
};

/// The most pressing first. A tip's place here is its bit in the setting.
std::vector<Advice> standardAdviceFor(const war::Observation& view)
{
    const bool contact = !view.enemies.empty();
    const bool fought = view.tally.destroyed != war::PerUnitType<int>();
    return {
        {view.round == 1 && view.units.empty(),
         War::tr("Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two "
                 "soldiers make a good start.")
             .arg(board::cellName(view.enemyBase()))},
        {view.round == 1,
         War::tr("Build all you want, then click a unit and a destination. Send it far, and it marches on "
                 "each time you end your turn.")},
        {contact && !fought,
         War::tr("To attack, click a unit and then a target. Make all your moves first, and gang up: a "
                 "wounded enemy hits as hard as a fresh one.")},
        {view.extras.centre && view.round <= 4,
         War::tr("Each unit inside the gold square earns you %n resource(s) a round. Get there first.",
                 nullptr, war::kCentreIncome)},
        {view.round <= 9,
         War::tr("Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. "
                 "Forests hide units until a tank crushes them; mountains block fire.")},
        {contact && view.round <= 14,
         War::tr("Point at an enemy to see where it can strike next turn. Once its army is beaten, "
                 "march on the base.")},
    };
}

std::vector<Advice> frontlineAdviceFor(const war::Observation& view)
{
    const bool contact = !view.enemies.empty();
    return {
        {view.round == 1 && view.units.empty(),
         War::tr(
             "Destroy the enemy base at %1 to win. Villages pay for the war, so start with a few soldiers.")
             .arg(board::cellName(view.enemyBase()))},
        {view.round <= 2,
         War::tr(
             "End the turn with a soldier in a village to take it. It stays yours when the soldier leaves.")},
        {contact && view.round <= 5,
         War::tr("Each unit moves, then attacks, in any order. A survivor strikes back, so point at a "
                 "target first to see the cost.")},
        {view.round <= 8, War::tr("Artillery moves or fires, and is helpless up close. Keep soldiers in "
                                  "front of it, and hunt the enemy's with fast units.")},
        {contact && view.rules.preyOf(war::UnitType::Tank),
         War::tr("Every unit beats one type and fears another. Point at an enemy to see what to send "
                 "against it.")},
    };
}

/// Each rule set has a byte of the setting.
int firstBitOf(war::RuleSet rules)
{
    return rules == war::RuleSet::Frontline ? 0x100 : 1;
}

/// The one thing to do next in the first mission. It goes by the position alone, so it never loses its place,
/// whatever the player does. Empty on the enemy's turn.
QString guideFor(const war::Observation& view, const Marks& marks)
{
    if (view.toMove != view.seat)
        return {};
    const QString base = board::cellName(view.enemyBase());
    const CellSet armed = war::unitsThatCanAttack(view);
    const bool anyFresh = std::ranges::any_of(
        view.units, [](const war::Unit& unit) { return unit.stepsTaken == 0 && !unit.hasAttacked; });
    if (marks.picked)
        return War::tr("Now click one of the gold cells at your base.");
    if (marks.targets.intersects(view.standingEnemyBase()))
        return War::tr("Click the enemy base to fire at it. It does not fire back.");
    if (!marks.targets.empty())
        return War::tr(
            "Point at the enemy to see what the shot will do, then click it. A survivor strikes back.");
    if (!marks.threatened.empty() && marks.selected.empty())
        return War::tr("The red hatching shows where that enemy can strike. One behind sandbags is dug "
                       "in, and never moves.");
    if (!marks.reachable.empty())
        return War::tr(
                   "Click a blue cell to move there. Head for the enemy base at %1: the fog lifts as you go.")
            .arg(base);
    if (!war::whyNotBuild(view, war::UnitType::Tank))
        return War::tr("You can afford a tank. Click Tank in the list above, or press 2.");
    if (!armed.empty())
        return War::tr("Your unit at %1 has a target. Click the unit, or press N.")
            .arg(board::cellName(armed.front()));
    if (anyFresh)
        return War::tr(
            "Click one of your blue units to give it an order, or press N. Each can move and then attack.");
    return War::tr(
        "When you have no more orders, press End turn. Your units can then move again, and you are paid.");
}

} // namespace

Tip tipFor(const control::WarSeatView& seat, const war::Observation& view, const Marks& marks, int dismissed)
{
    if (seat.watchedOnly())
        return {};
    if (const storage::ScenarioNotes* notes = seat.scenarioNotes()) {
        if (notes->mission == kGuidedMission)
            return {guideFor(view, marks)};
        if (view.round != 1)
            return {};
        return {(localText(notes->briefing) + '\n' + describePar(*notes, storage::Medal::Gold)).trimmed()};
    }
    const bool frontline = view.rules.name == war::RuleSet::Frontline;
    int bit = firstBitOf(view.rules.name);
    for (const Advice& advice : frontline ? frontlineAdviceFor(view) : standardAdviceFor(view)) {
        if (advice.applies && !view.outcome && (dismissed & bit) == 0)
            return {advice.text, bit};
        bit <<= 1;
    }
    return {};
}

int tipsOutgrown(const control::WarSeatView& seat)
{
    const war::Observation& view = seat.observation();
    const bool played = view.outcome->ending == war::Ending::BaseDestroyed && !seat.watchedOnly();
    return played && seat.scenarioNotes() == nullptr ? 0xff * firstBitOf(view.rules.name) : 0;
}

void restoreTips(kit::Preferences& preferences)
{
    for (const PlayerSettings& settings : {kHostSettings, kGuestSettings})
        preferences.set(settings.dismissedTips, 0);
}

} // namespace gridfire::ui::war_view
