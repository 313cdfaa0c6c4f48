#include "ui/board/cell_names.h"
#include "ui/kit/widgets/html_page.h"
#include "ui/war/presenter/key_reader.h"
#include "ui/war/words/words.h"

#include <QKeySequence>

namespace gridfire::ui::war_view {
namespace {

class WarRules {
    Q_DECLARE_TR_FUNCTIONS(WarRules)

public:
    QString finish()
    {
        page_.heading(tr("Sight"));
        page_.paragraph(
            tr("Your units and your base explore the cells around them. You see an enemy that is next to "
               "one of them, and one in the open on explored ground if no mountain or unexplored cell is "
               "in the way. A unit that attacks stays visible for a turn. A faint unit with a question "
               "mark shows where an enemy was last seen. The computer sees by the same rules."));
        writeControls();
        return page_.html();
    }

    void writeIf(bool holds, const QString& text)
    {
        if (holds)
            page_.paragraph(text);
    }

    void writeGoal(const war::Rules& rules)
    {
        page_.heading(ruleSetName(rules.name));
        page_.paragraph(
            tr("Destroy the enemy base. Each base has %1 HP, and neither moves nor shoots. Each side "
               "starts with %2 resources and gains %3 at the start of each later turn.")
                .arg(rules.baseHp)
                .arg(rules.startingResources)
                .arg(rules.income));
        writeIf(rules.secondTurnBonus > 0,
                tr("The side that moves second starts with %1 more.").arg(rules.secondTurnBonus));
        page_.paragraph(
            tr("A computer opponent that sees no hope offers to surrender, once. Accepting is a full win."));
    }

    void writeScenario(const war::Observation& game)
    {
        page_.heading(tr("Your orders"));
        for (const QString& task : describeTasks(game))
            page_.paragraph(task);
        page_.paragraph(tr("A side loses with its last unit if it can build no more."));
        writeIf(!game.layout().allBases().empty(),
                tr("A base has %1 HP, and neither moves nor shoots.").arg(game.rules.baseHp));
        writeIf(game.scenario->income > 0, tr("You gain %n resource(s) at the start of each later turn.",
                                              nullptr, game.scenario->income));
    }

    void writeUnits(const war::Rules& rules)
    {
        QList<QStringList> rows{{tr("Unit"), tr("Cost"), tr("HP"), tr("Attack", "damage dealt"),
                                 tr("Move", "steps a turn"), tr("Range")}};
        for (const war::UnitType type : war::kUnitTypes) {
            if (!rules.has(type))
                continue;
            const war::UnitStats& stats = rules.units[type];
            rows << QStringList{unitName(type)};
            for (const int number : {stats.cost, stats.hp, stats.attack, stats.move})
                rows.back() << QString::number(number);
            rows.back() << rangeText(stats);
            if (const auto prey = rules.preyOf(type))
                rows.back() << unitName(*prey) + ": " +
                                   QString::number(rules.damageOf({type, stats.attack}, *prey, false));
        }
        if (rows.back().size() > rows.front().size())
            rows.front() << tr("Extra damage to");
        page_.table(rows);
        writeIf(
            rules.woundPercent > 0,
            tr("Wounds count: a unit loses up to %1% of its attack with its HP, so it pays to strike first.")
                .arg(rules.woundPercent));
        writeIf(
            rules.has(war::UnitType::Scout),
            tr("A scout sees everything within %n step(s) that no mountain hides, in forests and in fog too.",
               nullptr, rules.units[war::UnitType::Scout].sight));
        writeIf(rules.armyLimit > 0, tr("An army has at most %n unit(s).", nullptr, rules.armyLimit));
    }

    void writeTurn(const war::Rules& rules, bool hasVillages)
    {
        page_.paragraph(rules.phases ? tr("A turn goes Build, Move, Attack, and never back: your first move "
                                          "ends building, and your first attack ends moving.")
                                     : tr("There are no phases. Each unit moves and then attacks, in any "
                                          "order, and you can build at any time."));
        page_.paragraph(
            tr("Build as many units as you can pay for, on the free cells on and beside your base. A new "
               "unit can move and attack at once."));
        page_.paragraph(
            tr("Units step along rows and columns, never through an enemy or a mountain. A turn in "
               "which a unit enters a forest is one step shorter, though never less than one. A tank "
               "flattens the forests it enters. A unit halts when it sights an enemy or finds its way "
               "barred, and keeps the steps it has left.") +
            ' ' +
            (rules.passFriends ? tr("A unit passes through friends.")
                               : tr("A unit cannot pass through friends.")));
        page_.paragraph(
            tr("Water stops units, but not sight or shells. A turn whose every step is onto a road or "
               "a bridge is %n step(s) longer.",
               nullptr, war::kRoadSteps));
        page_.paragraph(
            tr("Each unit attacks once a turn, at a visible enemy or the enemy base within its range, "
               "counted in steps. Artillery needs a line of sight, and damages "
               "every enemy in a 2×2 block, hidden ones too, but never a friend."));
        writeIf(rules.gunsMoveOrFire, refusalText(war::Refusal::GunHasMoved));
        page_.paragraph(rules.returnFirePercent == 0
                            ? tr("There is no return fire.")
                            : tr("Any unit but artillery that survives an attack from the next cell strikes "
                                 "back with %1% of its attack.")
                                  .arg(rules.returnFirePercent));
        writeIf(rules.forestCoverPercent > 0,
                tr("A unit in a forest takes %1% less damage.").arg(rules.forestCoverPercent));
        writeIf(hasVillages && rules.villageIncome + rules.villageHealing > 0,
                tr("A soldier takes a village by being there when its turn ends. As your turn begins, each "
                   "of yours pays %1 resources and heals your unit in it by %2 HP. Both sides always see who "
                   "holds them.")
                    .arg(rules.villageIncome)
                    .arg(rules.villageHealing));
    }

    void writeExtras(war::Extras extras, bool hasWeather)
    {
        if (extras != war::Extras::none() || hasWeather)
            page_.heading(tr("Extras"));
        writeIf(
            extras.upgrades,
            tr("Upgrades apply to all your units of a type. Weapons add %1% to attack and armour adds %2% "
               "to HP, for each of two levels.")
                .arg(war::kWeaponsPercent)
                .arg(war::kArmourPercent));
        writeIf(
            hasWeather,
            tr("Weather is the same for both sides, and is forecast a round ahead. Rain takes a step from "
               "every unit that has more than one. In fog you see only adjacent enemies and those that "
               "attack."));
        writeIf(extras.events,
                tr("Events come about one round in %1, to both sides: a free soldier, %2 resources, or %3 HP "
                   "of repairs for each unit.")
                    .arg(war::kRoundsPerEvent)
                    .arg(war::kSupplyDrop)
                    .arg(war::kFieldRepairs));
        writeIf(
            extras.centre,
            tr("The centre is the four cells in the gold square. When a round ends, each unit there earns "
               "its side %n resource(s).",
               nullptr, war::kCentreIncome));
    }

    void writeControls()
    {
        const auto key = [](const QKeySequence& keys) { return keys.toString(QKeySequence::NativeText); };
        page_.heading(tr("Giving orders"));
        page_.paragraph(
            tr("Click a unit, then a destination or a target. A far destination becomes a standing order: "
               "the unit marches on at the end of each Move phase, until it sights an enemy or one could "
               "attack it."));
        page_.paragraph(tr("A click on an enemy moves the unit into range and attacks. The side of the enemy "
                           "that you point at chooses the cell to attack from."));
        page_.paragraph(tr("A unit can also be dragged. To build one, click its type and then a cell at your "
                           "base; the keys build on the cell marked with a plus."));
        page_.paragraph(tr(
            "To select several units, drag a box, Shift-click, or double-click one for all of its type. On "
            "an advance, units fight what they meet and then go on; new units advance to the rally flag."));
        page_.paragraph(tr("Where a command's letter also names a column of the map, hold Shift."));
        QStringList symbols{"P " + baseName(Army::Own), "E " + baseName(Army::Enemy)};
        QStringList buildKeys;
        QStringList buildNames;
        for (const war::UnitType type : war::kUnitTypes) {
            symbols << QString(war::kUnitTable[type].letter) + ' ' + unitName(type);
            buildKeys << QString::number(buildKeyOf(type));
            buildNames << unitName(type);
        }
        for (const war::Terrain terrain : war::kTerrains) {
            if (terrain != war::Terrain::Plains)
                symbols << QString(war::kTerrainTable[terrain].letter) + ' ' + terrainName(terrain);
        }
        //: %1 is a list of letters and what they stand for.
        page_.paragraph(tr("With symbols on: %1.").arg(symbols.join(", ")));
        page_.table(
            {{tr("Key"), tr("What it does")},
             {tr("Arrows, or a cell such as %1").arg(board::cellName({1, 6})), tr("Move the cursor")},
             {key(Qt::Key_Enter) + ", " + key(Qt::Key_Space), tr("Select, move or attack at the cursor")},
             {buildKeys.join(", "), tr("Build: %1").arg(buildNames.join(", "))},
             {"N", tr("Select the next unit")},
             {"V", tr("Move the cursor to the next target or enemy")},
             {"R", tr("Choose another side to attack from, or another artillery block")},
             {"+", tr("Add the unit at the cursor to the selection, or take it out")},
             {"Q, " + key(QKeySequence::SelectAll), tr("Select all units of that type, or all")},
             {key(Qt::CTRL | Qt::Key_G) + ", " + key(Qt::CTRL | Qt::Key_F),
              tr("Advance, or plant the rally flag")},
             {"W", tr("Fire at will")},
             {key(Qt::CTRL | Qt::Key_I) + ", " + key(Qt::CTRL | Qt::Key_K),
              tr("Let the general suggest, or take over")},
             {key(Qt::CTRL | Qt::Key_L), tr("Show or hide the log")},
             {"M", tr("Carry out standing orders now")},
             {key(Qt::Key_Delete), tr("Cancel the standing order at the cursor")},
             {"X", tr("Show or hide threats")},
             {key(Qt::Key_Escape), tr("Deselect, or skip the enemy's turn")},
             {key(QKeySequence::Undo), tr("Undo")},
             {key(Qt::CTRL | Qt::Key_Return), tr("End the turn")}});
    }

private:
    kit::HtmlPage page_{warTitle()};
};

} // namespace

QString warRulesHtml()
{
    WarRules page;
    for (const war::RuleSet rules : war::kRuleSetNames.values()) {
        page.writeGoal(war::rulesOf(rules));
        page.writeUnits(war::rulesOf(rules));
        page.writeTurn(war::rulesOf(rules), true);
    }
    page.writeExtras({}, true);
    return page.finish();
}

QString warRulesHtml(const war::Observation& game)
{
    WarRules page;
    if (game.scenario)
        page.writeScenario(game);
    else
        page.writeGoal(game.rules);
    page.writeUnits(game.rules);
    page.writeTurn(game.rules, !game.layout().villages.empty());
    page.writeExtras(game.extras, game.hasWeather());
    return page.finish();
}

} // namespace gridfire::ui::war_view
