#include "common/overloaded.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"
#include "war/rules/paths.h"

namespace gridfire::ui::war_view {
namespace {

QString healthText(int hp, int maxHp)
{
    //: HP is health points.
    return War::tr("%1 of %2 HP").arg(hp).arg(maxHp);
}

QStringList sightingFacts(const war::Sighting& unit, Army army, const war::Rules& rules)
{
    return {unitName(unit.type, army), healthText(unit.hp, unit.maxHp),
            War::tr("attack %1").arg(war::blowOf(unit, rules).strength)};
}

QStringList unitFacts(const war::Observation& view, const war::Unit& unit)
{
    QStringList facts = sightingFacts(view.sightingOf(unit), Army::Own, view.rules);
    if (view.toMove != view.seat)
        return facts;
    if (view.phase != war::Phase::Attack) {
        const war::Pace left = war::stepsLeft(unit, view.rules, view.weather);
        facts << War::tr("%n step(s) left", nullptr, left.inTheOpen);
        if (left.onRoads > left.inTheOpen &&
            view.chart.known.fast().intersects(CellSet::of(unit.cell).grown()))
            //: It follows "3 steps left".
            facts << War::tr("%1 by road").arg(left.onRoads);
    }
    if (unit.hasAttacked)
        facts << War::tr("attack used");
    else if (!war::targetsOf(view, unit.cell).empty())
        facts << War::tr("can attack");
    return facts;
}

QString villageFacts(const war::Observation& view, Cell cell)
{
    const std::optional<Army> holder = holderOf(view, cell);
    if (holder == Army::Own) {
        return War::tr("your village: %1 resources and %2 HP a round")
            .arg(QString::number(view.rules.villageIncome), QString::number(view.rules.villageHealing));
    }
    return holder ? War::tr("enemy village: a soldier can take it")
                  : War::tr("free village: a soldier can take it");
}

} // namespace

QString describeCell(const war::Observation& view, Cell cell)
{
    QStringList facts{view.layout().villages.contains(cell) ? villageFacts(view, cell)
                                                            : terrainName(view.chart.at(cell))};
    if (view.rules.forestCoverPercent > 0 && view.chart.known.cover().contains(cell))
        facts << War::tr("%1% less damage").arg(view.rules.forestCoverPercent);
    if (view.chart.known.fast().contains(cell))
        facts << War::tr("move +%1 along roads").arg(war::kRoadSteps);
    if (view.extras.centre && view.layout().centre().contains(cell))
        facts << War::tr("centre: %1 resources a round").arg(war::kCentreIncome);
    if (const war::Unit* unit = view.unitAt(cell))
        facts << unitFacts(view, *unit);
    if (const war::Sighting* enemy = view.enemyAt(cell))
        facts << sightingFacts(*enemy, Army::Enemy, view.rules);
    for (const war::Ghost& ghost : view.ghosts) {
        if (ghost.seen.cell == cell) {
            //: %1 is "Enemy tank" or the like.
            facts << War::tr("%1: last seen in round %2")
                         .arg(unitName(ghost.seen.type, Army::Enemy), QString::number(ghost.round));
        }
    }
    for (const Seat owner : kSeats) {
        if (view.layout().baseOf(owner).contains(cell))
            facts << baseName(armyOf(owner, view.seat)) << healthText(view.baseHp[owner], view.rules.baseHp);
        if (view.goalCells(owner).contains(cell))
            facts << (owner == view.seat ? War::tr("your goal") : War::tr("the enemy's goal"));
    }
    const war::Unit* own = view.unitAt(cell);
    const war::Sighting* enemy = view.enemyAt(cell);
    if ((own != nullptr && own->dugIn) || (enemy != nullptr && enemy->dugIn))
        facts << War::tr("dug in");
    return facts.join(", ");
}

QString describePreview(const war::AttackPreview& preview)
{
    QStringList sentences;
    for (const war::Hit& hit : preview.hits) {
        const QString victim = hit.type ? unitName(*hit.type, Army::Enemy) : baseName(Army::Enemy);
        const QString damage = QString::number(hit.damage);
        //: What an attack would do. %1 is "Enemy tank" or "Enemy base".
        sentences
            << (hit.kills()
                    ? War::tr("%1: %2 damage, a kill.").arg(victim, damage)
                    : War::tr("%1: %2 damage, %3 HP left.").arg(victim, damage, QString::number(hit.hpLeft)));
    }
    if (const std::optional<war::Hit>& answer = preview.returnFire) {
        const QString damage = QString::number(answer->damage);
        sentences << (answer->kills() ? War::tr("Return fire: %1 damage, and your unit falls.").arg(damage)
                                      : War::tr("Return fire: %1 damage, %2 HP left.")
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
        War::tr("%n attack(s) for %1 damage.", nullptr, static_cast<int>(volley.size())).arg(damage)};
    if (kills > 0)
        sentences << War::tr("%n kill(s).", nullptr, kills);
    if (returned > 0)
        sentences << War::tr("Return fire: %1 damage.").arg(returned);
    return sentences.join(' ');
}

QString describeOrder(const war::Move& order)
{
    using board::cellName;
    return std::visit(
        Overloaded{
            //: Parts of a list of what the general would do. %1 is "Tank" or the like, and %2 a cell.
            [](const war::Build& build) {
                return War::tr("build %1 at %2").arg(unitName(build.type), cellName(build.cell));
            },
            [](const war::Upgrade& upgrade) {
                return War::tr("upgrade %1: %2").arg(unitName(upgrade.type), upgradeName(upgrade.kind));
            },
            [](const war::March& march) {
                return War::tr("move %1 to %2").arg(cellName(march.from), cellName(march.to));
            },
            [](const war::Attack& attack) {
                return War::tr("fire from %1 at %2").arg(cellName(attack.from), cellName(attack.target));
            },
            [](const auto& /*other*/) { return QString(); }},
        order);
}

QString describeUnitType(const war::Observation& view, war::UnitType type)
{
    const war::UnitStats stats = view.statsOf(type);
    const QString figures = War::tr("%1 HP, attack %2, move %3, range %4")
                                .arg(stats.hp)
                                .arg(stats.attack)
                                .arg(stats.move)
                                .arg(rangeText(stats));
    QStringList sentences;
    if (const auto prey = view.rules.preyOf(type))
        //: %1 is "Tank" or the like.
        sentences << War::tr("Beats: %1.").arg(unitName(*prey));
    if (const auto hunter = view.rules.hunterOf(type))
        sentences << War::tr("Fears: %1.").arg(unitName(*hunter));
    return figures + '\n' + sentences.join(' ');
}

QString rangeText(const war::UnitStats& stats)
{
    const QString longest = QString::number(stats.range);
    return stats.minRange > 1 ? QString::number(stats.minRange) + u'–' + longest : longest;
}

} // namespace gridfire::ui::war_view
