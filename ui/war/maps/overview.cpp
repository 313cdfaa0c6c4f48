#include "ui/war/maps/overview.h"

namespace gridfire::ui::maps {

war::Observation overviewOf(const storage::MapFile& map, Seat seat)
{
    war::Setup setup = map.setup;
    // A unit that the rules lack is a fault, which has to be seen to be mended.
    for (const war::UnitType type : war::kUnitTypes) {
        if (!setup.rules.has(type))
            setup.rules.units[type] = war::kFrontlineRules.units[type];
    }
    war::Observation view = observeAll(initialState(setup), seat);
    view.toMove.reset();
    view.weather = war::Weather::Clear;
    for (const Seat owner : kSeats) {
        for (war::Task& task : view.scenario->tasks[owner])
            task.left = 1;
    }
    return view;
}

} // namespace gridfire::ui::maps
