#pragma once

#include "ui/kit/widgets/move_log.h"
#include "war/play/standing_orders.h"
#include "war/record/body.h"
#include "war/rules/combat.h"
#include "war/rules/events.h"
#include "war/rules/observation.h"
#include "war/rules/orders.h"
#include "war/rules/variant.h"

#include <QCoreApplication>

namespace gridfire::ui::war_view {

/// Translates what belongs to no class.
struct War {
    Q_DECLARE_TR_FUNCTIONS(War)
};

/// Whose a piece is, to whoever is looking.
enum class Army { Own, Enemy };

constexpr Army armyOf(Seat owner, Seat viewer)
{
    return owner == viewer ? Army::Own : Army::Enemy;
}

/// The names of two people who share the screen. Nothing in any other game.
using People = std::optional<PerSeat<QString>>;

/// Nothing if the cell is nobody's village.
std::optional<Army> holderOf(const war::Observation& view, Cell village);

QString warTitle();
QString ruleSetName(war::RuleSet rules);
/// What sets it apart, in a sentence.
QString ruleSetSummary(war::RuleSet rules);
/// "12×12".
QString mapSizeName(int side);
/// "Frontline · 12×12 · All extras". The standard rules and the usual size go without saying.
QString variantName(const war::Variant& variant);
QString phaseName(war::Phase phase);
QString terrainName(std::optional<war::Terrain> terrain);

/// "Tank".
QString unitName(war::UnitType type);
/// "Your tank", "Enemy tank": fit to begin a sentence.
QString unitName(war::UnitType type, Army army);
QString baseName(Army army);
QString upgradeName(war::UpgradeKind kind);

QString weatherName(war::Weather weather);
/// What the weather does, as a sentence. Empty when it is clear.
QString weatherEffect(war::Weather weather);
/// The cry that announces an event. Empty for none.
QString eventCry(war::RoundEvent event);

/// Why an order was refused, as a sentence. `ground` is that of the cell that it would go to.
QString refusalText(war::Refusal reason, std::optional<war::Terrain> ground = std::nullopt);

/// The names of the drawings, for Art::draw().
QString unitArt(war::UnitType type, Army army);
QString baseArt(Army army);
QString villageArt(std::optional<Army> holder);

// What a side knows of a cell, and what an attack would do.

/// "forest, Enemy tank, 160 of 200 HP, attack 40".
QString describeCell(const war::Observation& view, Cell cell);

/// One sentence for each hit.
QString describePreview(const war::AttackPreview& preview);

/// How many attacks, and what they would destroy.
QString describeVolley(const std::vector<war::AttackPreview>& volley);

/// "build Tank at B2", "move B2 to E5": an order of a suggested turn, as a part of a list.
QString describeOrder(const war::Move& order);
/// "200 HP, attack 40, move 3, range 1", and on a second line any counters: "Beats: Scout. Fears: Antitank."
QString describeUnitType(const war::Observation& view, war::UnitType type);
/// "4", or "2–5" for a unit that cannot fire at what is close.
QString rangeText(const war::UnitStats& stats);

// A scenario's goals and medals.

/// A text of the scenario's own, in the window's language if it has that.
QString localText(const storage::Texts& texts);
/// "4. Hold the pass" for a mission.
QString scenarioTitle(const storage::Texts& title, std::optional<int> mission);
/// "The ford, by Zoë" for a scenario that names its author.
QString titleWithAuthor(const storage::ScenarioNotes& notes);

/// "Hold E4, E5 for 6 rounds in a row, by round 8".
QString describeGoal(const war::Goal& goal, Army doer = Army::Own);
/// "3 rounds to go", or "Done".
QString describeWhatIsLeft(const war::Task& task);
enum class GoalProgress { Told, Untold };
/// One line for each goal of the observing side, and then each of the enemy's. With no goal of its own, it is
/// told how else to win.
QStringList describeTasks(const war::Observation& view, GoalProgress progress = GoalProgress::Told);

QString medalName(storage::Medal medal);
QString medalArt(storage::Medal medal);
/// "Gold: win by round 6, lose no unit". Empty if the scenario sets no such medal.
QString describePar(const storage::ScenarioNotes& notes, storage::Medal medal);

// What has happened.

struct WarLogLine {
    QString text;
    kit::MoveLog::Side doer = kit::MoveLog::Side::Neither; ///< Neither, for the weather and the like.
    std::size_t event = 0;                                 ///< The index of the first event that it tells of.
};

/// The events as sentences for the log, told to `viewer`, in order. The steps of a march make one sentence,
/// and routine events, such as income, make none.
std::vector<WarLogLine> narrate(const war::SeenEvents& events, Seat viewer, const People& people);

/// "The enemy base has fallen." Two people read it together, so for them it gives a name and no "you".
QString endingText(war::Outcome outcome, Seat viewer, const People& people);

/// A sentence for each reason, the gravest last, with the cells of the units that it holds for.
QString describeEndedOrders(const war::EndedOrders& ended);

/// Both rule sets of State of War and its keys, as rich text.
QString warRulesHtml();
/// The same for one game: its own goals, numbers and extras, and no rule that it lacks.
QString warRulesHtml(const war::Observation& game);

} // namespace gridfire::ui::war_view
