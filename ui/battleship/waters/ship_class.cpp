#include "ui/battleship/waters/ship_class.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridfire::ui::battleship_view {
namespace {

struct ShipLook {
    const char* name;
    const char* art;
};

constexpr std::array<ShipLook, 9> kShipLooks{{
    {QT_TRANSLATE_NOOP("Ships", "Patrol boat"), "patrol-boat"},
    {QT_TRANSLATE_NOOP("Ships", "Destroyer"), "destroyer"},
    {QT_TRANSLATE_NOOP("Ships", "Cruiser"), "cruiser"},
    {QT_TRANSLATE_NOOP("Ships", "Battleship"), "battleship"},
    {QT_TRANSLATE_NOOP("Ships", "Carrier"), "carrier"},
    {QT_TRANSLATE_NOOP("Ships", "Dreadnought"), "dreadnought"},
    {QT_TRANSLATE_NOOP("Ships", "Supercarrier"), "supercarrier"},
    {QT_TRANSLATE_NOOP("Ships", "Supply ship"), "supply-ship"},
    {QT_TRANSLATE_NOOP("Ships", "Submarine"), "submarine"},
}};

} // namespace

ShipClass shipClassOf(const battleship::Rules& rules, int slot)
{
    const int length = rules.fleet[slot];
    const bool secondOfItsLength = std::count(rules.fleet.begin(), rules.fleet.begin() + slot, length) == 1;
    if (secondOfItsLength && battleship::presetOf(rules) == battleship::Preset::Classic)
        return ShipClass::Submarine;
    return static_cast<ShipClass>(length - 1);
}

QString shipName(ShipClass shipClass)
{
    return QCoreApplication::translate("Ships", kShipLooks[static_cast<std::size_t>(shipClass)].name);
}

QString shipArt(ShipClass shipClass)
{
    return QString("battleship/") + kShipLooks[static_cast<std::size_t>(shipClass)].art;
}

std::vector<ShipsOfClass> shipsByClass(const battleship::Rules& rules)
{
    std::vector<ShipsOfClass> groups;
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        const ShipClass shipClass = shipClassOf(rules, slot);
        const auto group = std::ranges::find(groups, shipClass, &ShipsOfClass::shipClass);
        if (group == groups.end())
            groups.push_back({shipClass, rules.fleet[slot], {slot}});
        else
            group->members.push_back(slot);
    }
    std::ranges::stable_sort(groups, std::greater{}, &ShipsOfClass::length);
    return groups;
}

} // namespace gridfire::ui::battleship_view
