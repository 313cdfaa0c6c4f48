#include "battleship/rules/deduction.h"

#include <algorithm>
#include <array>

namespace gridfire::battleship {

bool isDiagonalToHit(const HitMap& map, Cell cell)
{
    constexpr std::array<Cell, 4> kDiagonalSteps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    return map.rules().contact == Contact::Apart && map.isOpen(cell) &&
           std::ranges::any_of(kDiagonalSteps, [&](Cell step) {
               return map.marks().contains(cell + step) && map.marks()[cell + step] == Mark::Hit;
           });
}

} // namespace gridfire::battleship
