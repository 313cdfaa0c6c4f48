#pragma once

#include "battleship/rules/hit_map.h"

#include <set>

namespace gridfire::battleship {

/// The cells on which a ship afloat could lie, going by the marks alone and not by the other ships.
struct Reach {
    explicit Reach(const HitMap& map);

    std::set<Cell> ofAnyShip;
    std::set<Cell> ofWoundedShip;
};

} // namespace gridfire::battleship
