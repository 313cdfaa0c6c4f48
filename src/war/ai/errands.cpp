#include "war/ai/errands.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace gridfire::war {

PerCell<std::optional<Cell>> assignVillages(const Observation& view, const Map& map)
{
    std::vector<std::tuple<int, Cell, Cell>> errands;
    CellSet wanted = view.layout().villages - view.villages[view.seat];
    for (const Cell village : wanted) {
        const PerCell<int> steps = stepsTo(CellSet::of(village), map);
        for (const Unit& unit : view.units) {
            if (unit.type == UnitType::Soldier)
                errands.emplace_back(steps[unit.cell], unit.cell, village);
        }
    }
    std::ranges::sort(errands);
    PerCell<std::optional<Cell>> villageOf;
    for (const auto& [steps, soldier, village] : errands) {
        if (!villageOf[soldier] && wanted.contains(village)) {
            villageOf[soldier] = village;
            wanted.erase(village);
        }
    }
    return villageOf;
}

} // namespace gridfire::war
