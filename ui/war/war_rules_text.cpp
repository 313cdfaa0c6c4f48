#include "ui/war/war_rules_text.h"

#include "ui/board/cell_names.h"
#include "ui/kit/widgets/html_page.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QStringList>

namespace gridfire::ui::war_view {
namespace {

class WarRules {
    Q_DECLARE_TR_FUNCTIONS(WarRules)

public:
    QString html() &&
    {
        writeGoal();
        writeTurn();
        writeSight();
        writeExtras();
        writeFrontline();
        writeControls();
        return page_.html();
    }

private:
    void writeGoal()
    {
        page_.paragraph(
            tr("Destroy the enemy base. Each base has %1 HP, and neither moves nor shoots. Each side "
               "starts with %2 resources and gains %3 at the start of each later turn.")
                .arg(war::kStandardRules.baseHp)
                .arg(war::kStandardRules.startingResources)
                .arg(war::kStandardRules.income));
        writeUnits(war::kStandardRules);
        page_.paragraph(
            tr("A computer opponent that sees no hope offers to surrender, once. Accepting is a full win."));
    }

    void writeUnits(const war::Rules& rules)
    {
        QList<QStringList> rows{{tr("Unit"), tr("Cost"), tr("HP"), tr("Attack", "damage dealt"),
                                 tr("Move", "steps a turn"), tr("Range")}};
        for (const war::UnitType type : war::kUnitTypes) {
            const war::UnitStats& stats = rules.units[type];
            rows << QStringList{unitName(type)};
            for (const int number : {stats.cost, stats.hp, stats.attack, stats.move})
                rows.back() << QString::number(number);
            rows.back() << rangeText(stats);
        }
        page_.table(rows);
    }

    void writeTurn()
    {
        page_.heading(tr("A turn"));
        page_.paragraph(
            tr("A turn goes Build, Move, Attack, and never back: your first move ends building, and your "
               "first attack ends moving."));
        page_.paragraph(
            tr("Build as many units as you can pay for, on the free cells on and beside your base. A new "
               "unit can move and attack at once."));
        page_.paragraph(
            tr("Units step along rows and columns, never through another unit or a mountain. A turn in "
               "which a unit enters a forest is one step shorter, though never less than one. A tank "
               "flattens the forests it enters. A unit halts when it sights an enemy or finds its way "
               "barred, and keeps the steps it has left."));
        page_.paragraph(
            tr("Each unit attacks once a turn, at a visible enemy or the enemy base within its range, "
               "counted in steps. There is no return fire. Artillery needs a line of sight, and damages "
               "every enemy in a 2×2 block, hidden ones too, but never a friend."));
    }

    void writeSight()
    {
        page_.heading(tr("Sight"));
        page_.paragraph(
            tr("Your units and your base explore the cells around them. You see an enemy that is next to "
               "one of them, and one in the open on explored ground if no mountain or unexplored cell is "
               "in the way. A unit that attacks stays visible for a turn. A faint unit with a question "
               "mark shows where an enemy was last seen. The computer sees by the same rules."));
    }

    void writeExtras()
    {
        page_.heading(tr("Extras"));
        page_.paragraph(
            tr("Upgrades apply to all your units of a type. Weapons add %1% to attack and armour adds %2% "
               "to HP, for each of two levels.")
                .arg(war::kWeaponsPercent)
                .arg(war::kArmourPercent));
        page_.paragraph(
            tr("Weather is the same for both sides, and is forecast a round ahead. Rain takes a step from "
               "every unit that has more than one. In fog you see only adjacent enemies and those that "
               "attack."));
        page_.paragraph(
            tr("Events come about one round in %1, to both sides: a free soldier, %2 resources, or %3 HP "
               "of repairs for each unit.")
                .arg(war::kRoundsPerEvent)
                .arg(war::kSupplyDrop)
                .arg(war::kFieldRepairs));
        page_.paragraph(
            tr("The centre is the four cells in the gold square. When a round ends, each unit there earns "
               "its side %n resource(s).",
               nullptr, war::kCentreIncome));
    }

    void writeFrontline()
    {
        const war::Rules& rules = war::kFrontlineRules;
        const auto figure = [](int number) { return QString::number(number); };
        page_.heading(ruleSetName(rules.name));
        page_.paragraph(
            tr("A second rule set, for shorter games. A base has %1 HP and an army at most %2 units. You "
               "start "
               "with %3 resources, or %4 if you move second, and gain %5 a turn. All else is as above, but "
               "for this:")
                .arg(figure(rules.baseHp), figure(rules.armyLimit), figure(rules.startingResources),
                     figure(rules.startingResources + rules.secondTurnBonus), figure(rules.income)));
        writeUnits(rules);
        page_.paragraph(
            tr("There are no phases. Each unit moves and then attacks, in any order, and you can build at "
               "any time. "
               "A unit passes through friends. Artillery moves or fires, and cannot fire at the next cell."));
        page_.paragraph(tr("A soldier or tank that survives an attack from the next cell strikes back with "
                           "%1% of its attack. "
                           "A unit in a forest takes %2% less damage.")
                            .arg(figure(rules.returnFirePercent), figure(rules.forestCoverPercent)));
        page_.paragraph(
            tr("Villages (V) take the place of the centre. A soldier takes one by being there when its turn "
               "ends. "
               "As your turn begins, each of yours pays %1 resources and heals your unit in it by %2 HP. "
               "Both sides always see who holds them.")
                .arg(figure(rules.villageIncome), figure(rules.villageHealing)));
    }

    void writeControls()
    {
        const auto key = [](const QKeySequence& keys) { return keys.toString(QKeySequence::NativeText); };
        page_.heading(tr("Giving orders"));
        page_.paragraph(
            tr("Click a unit, then a destination or a target. A far destination becomes a standing order: "
               "the unit marches on at the end of each Move phase, until it sights an enemy or one could "
               "attack it."));
        page_.paragraph(tr("A unit can also be dragged. To build one, click its type and then a cell at your "
                           "base; the keys build on the cell marked with a plus."));
        page_.paragraph(tr(
            "To select several units, drag a box, Shift-click, or double-click one for all of its type. On "
            "an advance, units fight what they meet and then go on; new units advance to the rally flag."));
        page_.paragraph(tr("Where a command's letter also names a column of the map, hold Shift."));
        page_.paragraph(
            tr("With symbols on, P is your base and E the enemy's, F is forest and M mountain, and S, T "
               "and A are soldier, tank and artillery."));
        page_.table(
            {{tr("Key"), tr("What it does")},
             {tr("Arrows, or a cell such as %1").arg(board::cellName({1, 6})), tr("Move the cursor")},
             {key(Qt::Key_Enter) + ", " + key(Qt::Key_Space), tr("Select, move or attack at the cursor")},
             {"1, 2, 3", tr("Build a soldier, a tank or artillery")},
             {"N", tr("Select the next unit")},
             {"V", tr("Move the cursor to the next target or enemy")},
             {"R", tr("Choose another artillery block")},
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

    kit::HtmlPage page_{warTitle()};
};

} // namespace

QString warRulesHtml()
{
    return WarRules().html();
}

} // namespace gridfire::ui::war_view
