#include "war/rules/map.h"
#include "war/rules/unit_types.h"

// What the tables of units and terrain must keep to.
namespace gridfire::war {
namespace {

constexpr bool hasWholeStats(const UnitRow& row)
{
    const auto whole = [&row](const UnitStats& stats) {
        const int least = std::min({stats.cost, stats.hp, stats.attack, stats.move, stats.range});
        return stats == kAbsent.stats || (least > 0 && (row.isGun || stats.range == 1));
    };
    return whole(row.standard.stats) && whole(row.firstFrontline.stats) && whole(row.frontline.stats);
}
static_assert(std::ranges::all_of(kUnitTable.values(), hasWholeStats),
              "A unit needs all five stats, and only a gun has a range above 1");

constexpr bool lettersDiffer()
{
    const auto units = kUnitTable.column(&UnitRow::letter).values();
    const auto ground = kTerrainTable.column(&TerrainRow::letter).values();
    const auto isUnique = [&](char letter) {
        constexpr std::string_view kOfBasesAndVillages = "PEV"; // And B, which is also the bridge's.
        return std::ranges::count(units, letter) + std::ranges::count(ground, letter) +
                   std::ranges::count(kOfBasesAndVillages, letter) ==
               1;
    };
    return std::ranges::all_of(units, isUnique) && std::ranges::all_of(ground, isUnique);
}
static_assert(lettersDiffer(), "Each unit and terrain needs a letter of its own");

} // namespace
} // namespace gridfire::war
