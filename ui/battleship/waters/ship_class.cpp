#include "ui/battleship/waters/ship_class.h"

#include "ui/board/ships.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {
namespace {

constexpr std::array kShipNames{
    QT_TRANSLATE_NOOP("Ships", "Patrol boat"),  QT_TRANSLATE_NOOP("Ships", "Destroyer"),
    QT_TRANSLATE_NOOP("Ships", "Cruiser"),      QT_TRANSLATE_NOOP("Ships", "Battleship"),
    QT_TRANSLATE_NOOP("Ships", "Carrier"),      QT_TRANSLATE_NOOP("Ships", "Dreadnought"),
    QT_TRANSLATE_NOOP("Ships", "Supercarrier"), QT_TRANSLATE_NOOP("Ships", "Supply ship"),
};

bool isSubmarine(const battleship::Rules& rules, int slot)
{
    return std::count(rules.fleet.begin(), rules.fleet.begin() + slot, rules.fleet[slot]) == 1 &&
           battleship::presetOf(rules) == battleship::Preset::Classic;
}

} // namespace

QString shipName(const battleship::Rules& rules, int slot)
{
    return isSubmarine(rules, slot) ? QCoreApplication::translate("Ships", "Submarine")
                                    : QCoreApplication::translate("Ships", kShipNames[rules.fleet[slot] - 1]);
}

QString shipArt(const battleship::Rules& rules, int slot)
{
    return isSubmarine(rules, slot) ? "ships/submarine" : board::shipArt(rules.fleet[slot]);
}

std::vector<ShipsOfClass> shipsByClass(const battleship::Rules& rules)
{
    std::vector<ShipsOfClass> groups;
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        const QString name = shipName(rules, slot);
        const auto group = std::ranges::find(groups, name, &ShipsOfClass::name);
        if (group == groups.end())
            groups.push_back({name, rules.fleet[slot], {slot}});
        else
            group->members.push_back(slot);
    }
    std::ranges::stable_sort(groups, std::greater{}, &ShipsOfClass::length);
    return groups;
}

} // namespace gridfire::ui::battleship_view
