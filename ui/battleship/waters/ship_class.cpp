#include "ui/battleship/waters/ship_class.h"

#include "ui/board/ships.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridfire::ui::battleship_view {
namespace {

constexpr std::array kShipNames{
    QT_TRANSLATE_NOOP("Ships", "Patrol boat"),  QT_TRANSLATE_NOOP("Ships", "Destroyer"),
    QT_TRANSLATE_NOOP("Ships", "Cruiser"),      QT_TRANSLATE_NOOP("Ships", "Battleship"),
    QT_TRANSLATE_NOOP("Ships", "Carrier"),      QT_TRANSLATE_NOOP("Ships", "Dreadnought"),
    QT_TRANSLATE_NOOP("Ships", "Supercarrier"), QT_TRANSLATE_NOOP("Ships", "Supply ship"),
    QT_TRANSLATE_NOOP("Ships", "Submarine"),
};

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
    return QCoreApplication::translate("Ships", kShipNames[static_cast<std::size_t>(shipClass)]);
}

QString shipName(const battleship::Rules& rules, int slot)
{
    return shipName(shipClassOf(rules, slot));
}

QString shipArt(ShipClass shipClass)
{
    return shipClass == ShipClass::Submarine ? "ships/submarine"
                                             : board::shipArt(static_cast<int>(shipClass) + 1);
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
