#pragma once

#include "war/rules/combat.h"

#include <utility>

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
    void noteDamage(const AttackPreview& preview);

    Observation view_;
    Orders orders_;
};

} // namespace gridfire::war
