#pragma once

// What the things of State of War are called in the player's language.

#include "war/rules/level.h"
#include "war/rules/map.h"
#include "war/rules/move.h"
#include "war/rules/refusal.h"
#include "war/rules/variant.h"

#include <QString>

namespace gridfire::ui::war_view {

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

/// Why an order was refused, as a sentence.
QString refusalText(war::Refusal reason);
/// The same for an order to go to a cell of that terrain.
QString refusalText(war::Refusal reason, war::Terrain ground);

/// The names of the drawings, for Art::draw().
QString unitArt(war::UnitType type, Army army);
QString baseArt(Army army);
QString villageArt(std::optional<Army> holder);

} // namespace gridfire::ui::war_view
