#pragma once

#include "war/rules/combat.h"

namespace gridfire::war {

using Orders = std::vector<Move>;

/// A batch of orders being drawn up, with the position as it will be if nothing new is seen.
/// Each order added must be legal in view().
class Plan {
public:
    explicit Plan(Observation view) : view_(std::move(view)) {}

    const Observation& view() const { return view_; }
    const Orders& orders() const { return orders_; }

    void add(const Move& order);

private:
    Observation view_;
    Orders orders_;
};

/// Attacks in the order of their making, each with what it would be seen to do after those before it.
using Volley = std::vector<AttackPreview>;

/// Every attack worth making by the units on `shooters`, at those of `targets` that they can hit. It gangs
/// up, wastes little on the dying, and loses no unit to return fire. It looks no further than this turn.
Volley planVolley(const Observation& view, const CellSet& shooters, const CellSet& targets);

/// The same for the whole army, at any target.
inline Volley planVolley(const Observation& view)
{
    return planVolley(view, cellsOf(view.units), view.layout().cells());
}

} // namespace gridfire::war
