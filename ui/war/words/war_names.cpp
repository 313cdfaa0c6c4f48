#include "ui/war/words/war_names.h"

#include "ui/war/words/words_and_art.h"
#include "war/rules/notation.h"

#include <QCoreApplication>
#include <QStringList>

namespace gridfire::ui::war_view {
namespace {

struct WarNames {
    Q_DECLARE_TR_FUNCTIONS(WarNames)
};

constexpr bool isDrawn(std::string_view prefix, std::string_view name)
{
    constexpr std::array kDrawings = std::to_array<std::string_view>({
#include "war_drawings.inc"
    });
    return std::ranges::any_of(kDrawings, [&](std::string_view drawing) {
        return drawing.starts_with(prefix) && drawing.substr(prefix.size()) == name;
    });
}

constexpr bool unitIsDrawn(war::UnitType type)
{
    return isDrawn("war/own_", war::kUnitNames[type]) && isDrawn("war/enemy_", war::kUnitNames[type]);
}

constexpr bool terrainIsDrawn(war::Terrain terrain)
{
    const TerrainArt& art = Words::kTerrain[terrain].art;
    return art.drawing == nullptr || (isDrawn("", art.drawing) && isDrawn("", art.joint));
}

constexpr bool terrainIsWorded(war::Terrain terrain)
{
    const war::TerrainRow& row = war::kTerrainTable[terrain];
    const TerrainWords& words = Words::kTerrain[terrain];
    return (words.halts != nullptr) == (row.slow || row.impassable) &&
           (words.refusal != nullptr) == row.impassable;
}

static_assert(std::ranges::all_of(war::kUnitTypes, unitIsDrawn),
              "A unit lacks own_NAME.svg or enemy_NAME.svg");
static_assert(std::ranges::all_of(war::kTerrains, terrainIsDrawn), "A terrain lacks a drawing");
static_assert(std::ranges::all_of(war::kTerrains, terrainIsWorded), "A terrain's words do not fit its row");

QString artOf(std::string_view piece, Army army)
{
    return QString(army == Army::Own ? "war/own_" : "war/enemy_") +
           QString::fromStdString(std::string(piece));
}

QString extrasName(const war::Extras& extras, const war::Extras& all)
{
    if (extras == all)
        return WarNames::tr("All extras");
    QStringList parts;
    for (const auto& [on, word] : {std::pair(extras.upgrades, WarNames::tr("Upgrades")),
                                   std::pair(extras.weather, WarNames::tr("Weather")),
                                   std::pair(extras.events, WarNames::tr("Events")),
                                   std::pair(extras.centre, WarNames::tr("Centre"))}) {
        if (on)
            parts << word;
    }
    return parts.isEmpty() ? WarNames::tr("No extras") : parts.join(" · ");
}

} // namespace

std::optional<Army> holderOf(const war::Observation& view, Cell village)
{
    for (const Seat seat : kSeats) {
        if (view.villages[seat].contains(village))
            return armyOf(seat, view.seat);
    }
    return std::nullopt;
}

QString warTitle()
{
    return WarNames::tr("State of War");
}

QString ruleSetName(war::RuleSet rules)
{
    //: The names of the rule sets of State of War.
    return rules == war::RuleSet::Frontline ? WarNames::tr("Frontline") : WarNames::tr("Standard");
}

QString ruleSetSummary(war::RuleSet rules)
{
    return rules == war::RuleSet::Frontline
               ? WarNames::tr("Short and sharp: small armies fight over villages, and units strike back.")
               : WarNames::tr("A long campaign: build, move, then attack, with big armies led by artillery.");
}

QString mapSizeName(int side)
{
    return QString("%1×%1").arg(side);
}

QString variantName(const war::Variant& variant)
{
    QStringList parts;
    if (variant.rules != war::RuleSet::Standard)
        parts << ruleSetName(variant.rules);
    if (variant.mapSide != war::kUsualMapSide)
        parts << mapSizeName(variant.mapSide);
    parts << extrasName(variant.extras, war::allExtrasOf(variant.rules));
    return parts.join(" · ");
}

QString phaseName(war::Phase phase)
{
    switch (phase) {
    case war::Phase::Build: return WarNames::tr("Build", "a phase of the turn; short");
    case war::Phase::Move: return WarNames::tr("Move", "a phase of the turn; short");
    case war::Phase::Attack: return WarNames::tr("Attack", "a phase of the turn; short");
    }
    return {};
}

QString terrainName(std::optional<war::Terrain> terrain)
{
    return terrain ? Words::tr(Words::of(*terrain).name) : WarNames::tr("unexplored");
}

QString unitName(war::UnitType type)
{
    return Words::tr(Words::of(type).name);
}

QString unitName(war::UnitType type, Army army)
{
    return Words::tr(army == Army::Own ? Words::of(type).own : Words::of(type).enemy);
}

QString baseName(Army army)
{
    return army == Army::Own ? WarNames::tr("Your base") : WarNames::tr("Enemy base");
}

QString upgradeName(war::UpgradeKind kind)
{
    return kind == war::UpgradeKind::Weapons ? WarNames::tr("Weapons") : WarNames::tr("Armour");
}

QString weatherName(war::Weather weather)
{
    switch (weather) {
    case war::Weather::Clear: return WarNames::tr("Clear", "weather");
    case war::Weather::Rain: return WarNames::tr("Rain");
    case war::Weather::Fog: return WarNames::tr("Fog");
    }
    return {};
}

QString weatherEffect(war::Weather weather)
{
    switch (weather) {
    case war::Weather::Clear: break;
    case war::Weather::Rain: return WarNames::tr("Rain slows both armies.");
    case war::Weather::Fog: return WarNames::tr("Fog hides distant units.");
    }
    return {};
}

QString eventCry(war::RoundEvent event)
{
    switch (event) {
    case war::RoundEvent::None: break;
    case war::RoundEvent::Reinforcements: return WarNames::tr("Reinforcements arrive!");
    case war::RoundEvent::SupplyDrop: return WarNames::tr("Supply drop!");
    case war::RoundEvent::FieldRepairs: return WarNames::tr("Field repairs!");
    }
    return {};
}

QString refusalText(war::Refusal reason)
{
    using war::Refusal;
    switch (reason) {
    case Refusal::GameOver: return WarNames::tr("The game is over.");
    case Refusal::NotYourTurn:
    case Refusal::ChanceDue:
    case Refusal::NoChanceDue: return WarNames::tr("It is not your turn.");
    case Refusal::PhaseOver: return WarNames::tr("That phase is over: a turn goes Build, Move, Attack.");
    case Refusal::ExtraOff: return WarNames::tr("That extra is switched off in this game.");
    case Refusal::OffMap: return WarNames::tr("That is off the map.");
    case Refusal::NotEnoughResources: return WarNames::tr("You do not have enough resources.");
    case Refusal::NotBesideBase: return WarNames::tr("Units are built on or beside your base.");
    case Refusal::NoRoom: return WarNames::tr("There is no free cell at your base.");
    case Refusal::FullyUpgraded: return WarNames::tr("That upgrade is at its highest level.");
    case Refusal::NoUnit: return WarNames::tr("Select one of your units first.");
    case Refusal::NoStepsLeft: return WarNames::tr("That unit has no steps left this turn.");
    case Refusal::AlreadyThere: return WarNames::tr("The unit is already there.");
    case Refusal::Occupied: return WarNames::tr("That cell is taken.");

    case Refusal::EnemyBase: return WarNames::tr("No unit can stand on the enemy base.");
    case Refusal::Impassable:
    case Refusal::OutOfReach: return WarNames::tr("No way there is known.");
    case Refusal::AlreadyAttacked: return WarNames::tr("That unit has already attacked this turn.");
    case Refusal::NoTarget:
    case Refusal::BadBlock: return WarNames::tr("There is no enemy in sight there.");
    case Refusal::OutOfRange: return WarNames::tr("That is out of range.");
    case Refusal::ArmyFull: return WarNames::tr("Your army is at full strength.");
    case Refusal::GunHasMoved: return WarNames::tr("Artillery cannot fire in a turn in which it has moved.");
    case Refusal::TooClose: return WarNames::tr("That is too close for artillery.");
    case Refusal::NotOnOffer: return WarNames::tr("That cannot be built in this scenario.");
    case Refusal::DugIn: return WarNames::tr("That unit is dug in, and never moves.");
    case Refusal::NoLineOfSight:
        return WarNames::tr("A mountain or unexplored ground blocks the line of fire.");
    }
    return {};
}

QString refusalText(war::Refusal reason, war::Terrain ground)
{
    return reason == war::Refusal::Impassable ? Words::tr(Words::of(ground).refusal) : refusalText(reason);
}

QString unitArt(war::UnitType type, Army army)
{
    return artOf(war::kUnitNames[type], army);
}

QString villageArt(std::optional<Army> holder)
{
    return holder ? artOf("village", *holder) : "war/village";
}

QString baseArt(Army army)
{
    return artOf("base", army);
}

} // namespace gridfire::ui::war_view
