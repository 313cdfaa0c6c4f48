#pragma once

#include "common/cell.h"

#include <cstdlib>

namespace gridfire {

/// True for the cell itself and the eight around it.
inline bool withinOneStep(Cell a, Cell b)
{
    return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
}

} // namespace gridfire
