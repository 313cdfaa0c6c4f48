#include "record/text.h"
#include "ui/war/words/words.h"
#include "ui/war/words/words_and_art.h"
#include "war/rules/notation.h"

namespace gridfire::ui::war_view {
namespace {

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
    return QString(army == Army::Own ? "war/own_" : "war/enemy_") + storage::toQString(piece);
}

QString extrasName(const war::Extras& extras, const war::Extras& all)
{
    if (extras == all)
        return War::tr("All extras");
    QStringList parts;
    for (const auto& [on, word] :
         {std::pair(extras.upgrades, War::tr("Upgrades")), std::pair(extras.weather, War::tr("Weather")),
          std::pair(extras.events, War::tr("Events")), std::pair(extras.centre, War::tr("Centre"))}) {
        if (on)
            parts << word;
    }
    return parts.isEmpty() ? War::tr("No extras") : parts.join(" · ");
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
    return War::tr("State of War");
}

QString ruleSetName(war::RuleSet rules)
{
    //: The names of the rule sets of State of War.
    return rules == war::RuleSet::Frontline ? War::tr("Frontline") : War::tr("Standard");
}

QString ruleSetSummary(war::RuleSet rules)
{
    return rules == war::RuleSet::Frontline
               ? War::tr("Short and sharp: small armies fight over villages, and units strike back.")
               : War::tr("A long war: build, move, then attack, with big armies led by artillery.");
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
    const std::array names{War::tr("Build", "a phase of the turn; short"),
                           War::tr("Move", "a phase of the turn; short"),
                           War::tr("Attack", "a phase of the turn; short")};
    return names[static_cast<std::size_t>(phase)];
}

QString terrainName(std::optional<war::Terrain> terrain)
{
    return terrain ? Words::tr(Words::of(*terrain).name) : War::tr("unexplored");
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
    return army == Army::Own ? War::tr("Your base") : War::tr("Enemy base");
}

QString upgradeName(war::UpgradeKind kind)
{
    return kind == war::UpgradeKind::Weapons ? War::tr("Weapons") : War::tr("Armour");
}

QString weatherName(war::Weather weather)
{
    const std::array names{War::tr("Clear", "weather"), War::tr("Rain"), War::tr("Fog")};
    return names[static_cast<std::size_t>(weather)];
}

QString weatherEffect(war::Weather weather)
{
    const std::array names{QString(), War::tr("Rain slows both armies."),
                           War::tr("Fog hides distant units.")};
    return names[static_cast<std::size_t>(weather)];
}

QString eventCry(war::RoundEvent event)
{
    const std::array cries{QString(), War::tr("Reinforcements arrive!"), War::tr("Supply drop!"),
                           War::tr("Field repairs!")};
    return cries[static_cast<std::size_t>(event)];
}

QString refusalText(war::Refusal reason, std::optional<war::Terrain> ground)
{
    using war::Refusal;
    if (reason == Refusal::Impassable && ground)
        return Words::tr(Words::of(*ground).refusal);
    switch (reason) {
    case Refusal::GameOver: return War::tr("The game is over.");
    case Refusal::NotYourTurn:
    case Refusal::ChanceDue:
    case Refusal::NoChanceDue: return War::tr("It is not your turn.");
    case Refusal::PhaseOver: return War::tr("That phase is over: a turn goes Build, Move, Attack.");
    case Refusal::ExtraOff: return War::tr("That extra is switched off in this game.");
    case Refusal::OffMap: return War::tr("That is off the map.");
    case Refusal::NotEnoughResources: return War::tr("You do not have enough resources.");
    case Refusal::NotBesideBase: return War::tr("Units are built on or beside your base.");
    case Refusal::NoRoom: return War::tr("There is no free cell at your base.");
    case Refusal::FullyUpgraded: return War::tr("That upgrade is at its highest level.");
    case Refusal::NoUnit: return War::tr("Select one of your units first.");
    case Refusal::NoStepsLeft: return War::tr("That unit has no steps left this turn.");
    case Refusal::AlreadyThere: return War::tr("The unit is already there.");
    case Refusal::Occupied: return War::tr("That cell is taken.");
    case Refusal::EnemyBase: return War::tr("No unit can stand on the enemy base.");
    case Refusal::Impassable:
    case Refusal::OutOfReach: return War::tr("No way there is known.");
    case Refusal::AlreadyAttacked: return War::tr("That unit has already attacked this turn.");
    case Refusal::NoTarget:
    case Refusal::BadBlock: return War::tr("There is no enemy in sight there.");
    case Refusal::OutOfRange: return War::tr("That is out of range.");
    case Refusal::ArmyFull: return War::tr("Your army is at full strength.");
    case Refusal::GunHasMoved: return War::tr("Artillery cannot fire in a turn in which it has moved.");
    case Refusal::TooClose: return War::tr("That is too close for artillery.");
    case Refusal::NotOnOffer: return War::tr("That cannot be built in this scenario.");
    case Refusal::DugIn: return War::tr("That unit is dug in, and never moves.");
    case Refusal::NoLineOfSight: return War::tr("A mountain or unexplored ground blocks the line of fire.");
    }
    return {};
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
