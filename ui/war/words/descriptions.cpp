#include "ui/war/words/descriptions.h"

#include "common/overloaded.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/war_names.h"
#include "war/rules/paths.h"

#include <QCoreApplication>
#include <QStringList>

namespace gridfire::ui::war_view {
namespace {

struct WarCells {
    Q_DECLARE_TR_FUNCTIONS(WarCells)
};

QString healthText(int hp, int maxHp)
{
    //: HP is health points.
    return WarCells::tr("%1 of %2 HP").arg(hp).arg(maxHp);
}

QStringList sightingFacts(const war::Sighting& unit, Army army, const war::Rules& rules)
{
    return {unitName(unit.type, army), healthText(unit.hp, unit.maxHp),
            WarCells::tr("attack %1").arg(war::blowOf(unit, rules).strength)};
}

QStringList unitFacts(const war::Observation& view, const war::Unit& unit)
{
    QStringList facts = sightingFacts(view.sightingOf(unit), Army::Own, view.rules);
    if (view.toMove != view.seat)
        return facts;
    if (view.phase != war::Phase::Attack) {
        const war::Pace left = war::stepsLeft(unit, view.rules, view.weather);
        facts << WarCells::tr("%n step(s) left", nullptr, left.inTheOpen);
        if (left.onRoads > left.inTheOpen &&
            view.chart.known.fast().intersects(war::CellSet::of(unit.cell).grown()))
            //: It follows "3 steps left".
            facts << WarCells::tr("%1 by road").arg(left.onRoads);
    }
    if (unit.hasAttacked)
        facts << WarCells::tr("attack used");
    else if (!war::targetsOf(view, unit.cell).empty())
        facts << WarCells::tr("can attack");
    return facts;
}

QString villageFacts(const war::Observation& view, Cell cell)
{
    const std::optional<Army> holder = holderOf(view, cell);
    if (holder == Army::Own) {
        return WarCells::tr("your village: %1 resources and %2 HP a round")
            .arg(QString::number(view.rules.villageIncome), QString::number(view.rules.villageHealing));
    }
    return holder ? WarCells::tr("enemy village: a soldier can take it")
                  : WarCells::tr("free village: a soldier can take it");
}

} // namespace

QString describeCell(const war::Observation& view, Cell cell)
{
    QStringList facts{view.layout().villages.contains(cell) ? villageFacts(view, cell)
                                                            : terrainName(view.chart.at(cell))};
    if (view.rules.forestCoverPercent > 0 && view.chart.known.cover().contains(cell))
        facts << WarCells::tr("%1% less damage").arg(view.rules.forestCoverPercent);
    if (view.chart.known.fast().contains(cell))
        facts << WarCells::tr("move +%1 along roads").arg(war::kRoadSteps);
    if (view.extras.centre && view.layout().centre().contains(cell))
        facts << WarCells::tr("centre: %1 resources a round").arg(war::kCentreIncome);
    if (const war::Unit* unit = view.unitAt(cell))
        facts << unitFacts(view, *unit);
    if (const war::Sighting* enemy = view.enemyAt(cell))
        facts << sightingFacts(*enemy, Army::Enemy, view.rules);
    for (const war::Ghost& ghost : view.ghosts) {
        if (ghost.seen.cell == cell) {
            //: %1 is "Enemy tank" or the like.
            facts << WarCells::tr("%1: last seen in round %2")
                         .arg(unitName(ghost.seen.type, Army::Enemy), QString::number(ghost.round));
        }
    }
    for (const Seat owner : kSeats) {
        if (view.layout().baseOf(owner).contains(cell))
            facts << baseName(armyOf(owner, view.seat)) << healthText(view.baseHp[owner], view.rules.baseHp);
        if (view.goalCells(owner).contains(cell))
            facts << (owner == view.seat ? WarCells::tr("your goal") : WarCells::tr("the enemy's goal"));
    }
    const war::Unit* own = view.unitAt(cell);
    const war::Sighting* enemy = view.enemyAt(cell);
    if ((own != nullptr && own->dugIn) || (enemy != nullptr && enemy->dugIn))
        facts << WarCells::tr("dug in");
    return facts.join(", ");
}

QString describePreview(const war::AttackPreview& preview)
{
    QStringList sentences;
    for (const war::Hit& hit : preview.hits) {
        const QString victim = hit.type ? unitName(*hit.type, Army::Enemy) : baseName(Army::Enemy);
        const QString damage = QString::number(hit.damage);
        //: What an attack would do. %1 is "Enemy tank" or "Enemy base".
        sentences << (hit.kills() ? WarCells::tr("%1: %2 damage, a kill.").arg(victim, damage)
                                  : WarCells::tr("%1: %2 damage, %3 HP left.")
                                        .arg(victim, damage, QString::number(hit.hpLeft)));
    }
    if (const std::optional<war::Hit>& answer = preview.returnFire) {
        const QString damage = QString::number(answer->damage);
        sentences << (answer->kills()
                          ? WarCells::tr("Return fire: %1 damage, and your unit falls.").arg(damage)
                          : WarCells::tr("Return fire: %1 damage, %2 HP left.")
                                .arg(damage, QString::number(answer->hpLeft)));
    }
    return sentences.join(' ');
}

QString describeVolley(const std::vector<war::AttackPreview>& volley)
{
    int damage = 0;
    int kills = 0;
    int returned = 0;
    for (const war::AttackPreview& preview : volley) {
        for (const war::Hit& hit : preview.hits) {
            damage += hit.damage;
            kills += hit.kills() && hit.type ? 1 : 0;
        }
        returned += preview.returnFire ? preview.returnFire->damage : 0;
    }
    QStringList sentences{
        WarCells::tr("%n attack(s) for %1 damage.", nullptr, static_cast<int>(volley.size())).arg(damage)};
    if (kills > 0)
        sentences << WarCells::tr("%n kill(s).", nullptr, kills);
    if (returned > 0)
        sentences << WarCells::tr("Return fire: %1 damage.").arg(returned);
    return sentences.join(' ');
}

QString describeOrder(const war::Move& order)
{
    using board::cellName;
    return std::visit(
        Overloaded{
            //: Parts of a list of what the general would do. %1 is "Tank" or the like, and %2 a cell.
            [](const war::Build& build) {
                return WarCells::tr("build %1 at %2").arg(unitName(build.type), cellName(build.cell));
            },
            [](const war::Upgrade& upgrade) {
                return WarCells::tr("upgrade %1: %2").arg(unitName(upgrade.type), upgradeName(upgrade.kind));
            },
            [](const war::March& march) {
                return WarCells::tr("move %1 to %2").arg(cellName(march.from), cellName(march.to));
            },
            [](const war::Attack& attack) {
                return WarCells::tr("fire from %1 at %2").arg(cellName(attack.from), cellName(attack.target));
            },
            [](const auto& /*other*/) { return QString(); }},
        order);
}

QString describeStats(const war::UnitStats& stats)
{
    return WarCells::tr("%1 HP, attack %2, move %3, range %4")
        .arg(QString::number(stats.hp), QString::number(stats.attack), QString::number(stats.move),
             rangeText(stats));
}

QString describeCounters(const war::Rules& rules, war::UnitType type)
{
    QStringList sentences;
    if (const auto prey = rules.preyOf(type))
        //: %1 is "Tank" or the like.
        sentences << WarCells::tr("Beats: %1.").arg(unitName(*prey));
    if (const auto hunter = rules.hunterOf(type))
        sentences << WarCells::tr("Fears: %1.").arg(unitName(*hunter));
    return sentences.join(' ');
}

QString rangeText(const war::UnitStats& stats)
{
    const QString longest = QString::number(stats.range);
    return stats.minRange > 1 ? QString::number(stats.minRange) + u'–' + longest : longest;
}

} // namespace gridfire::ui::war_view
