#pragma once

#include "ui/war/presenter/recap.h"
#include "war/combat.h"
#include "war/paths.h"

namespace gridfire::ui::war_view {

struct RouteMark {
    Cell from;
    war::Route route;
};

/// The route can end short of the flag, which stays where it was put.
struct StandingOrderMark {
    RouteMark way;
    Cell flag;
};

/// Everything drawn on the battlefield besides the observation itself.
struct Marks {
    std::optional<Cell> selected;
    std::optional<Cell> muster;          ///< Where the next unit will be built.
    std::optional<war::UnitType> picked; ///< Picked in the shop, and waiting for one of the `sites`.
    war::CellSet sites;
    war::CellSet reachable;
    war::CellSet targets;
    war::CellSet threatened;
    war::CellSet spent; ///< Own units with nothing left to do.
    war::CellSet armed; ///< Own units that have a target.
    std::vector<StandingOrderMark> standingOrders;

    // What a click on the pointed cell would do.
    std::optional<RouteMark> route;
    std::optional<war::AttackPreview> attack;

    std::optional<Recap> recap;
};

} // namespace gridfire::ui::war_view
