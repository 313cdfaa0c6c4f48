#pragma once

#include "ui/war/presenter/recap.h"
#include "war/ai/plan.h"
#include "war/ai/volley.h"
#include "war/rules/paths.h"
#include "war/rules/standing_order.h"

namespace gridfire::ui::war_view {

struct RouteMark {
    Cell from;
    war::Route route;
    bool operator==(const RouteMark&) const = default;
};

/// The route can end short of the flag, which stays where it was put.
struct StandingOrderMark {
    enum class Stress { Faint, Plain, Strong };

    RouteMark way;
    Cell flag;
    war::OrderKind kind = war::OrderKind::March;
    Stress stress = Stress::Plain;
    bool operator==(const StandingOrderMark&) const = default;
};

/// Everything drawn on the battlefield besides the observation itself.
struct Marks {
    war::CellSet selected;
    std::optional<Cell> buildCell;       ///< Where the next unit will be built.
    std::optional<war::UnitType> picked; ///< Picked in the shop, and waiting for one of the `sites`.
    war::CellSet sites;
    war::CellSet reachable;
    war::CellSet
        fieldOfFire; ///< Of the selected gun: from the pointed destination, or else from where it stands.
    war::CellSet targets;
    war::CellSet threatened;
    war::CellSet spent; ///< Own units with nothing left to do.
    war::CellSet armed; ///< Own units that have a target.
    std::vector<StandingOrderMark> standingOrders;
    std::optional<Cell> rallyFlag;

    // What a click on the pointed cell, or a second press of Fire at will, would do.
    std::optional<RouteMark> route;
    std::optional<war::AttackPreview> attack;
    war::CellSet sight;  ///< What the unit would see from where it stops, and nobody sees now.
    war::CellSet places; ///< Where the units of a group would stop.
    war::Volley volley;

    war::Orders suggestion;
    std::optional<Recap> recap;
};

} // namespace gridfire::ui::war_view
