#pragma once

#include "war/rules/cell_set.h"

namespace gridfire::war {

/// The cell of `cells` that scores highest, and the first of equals. The set must not be empty.
Cell bestCell(CellSet cells, const auto& scoreOf)
{
    Cell best = cells.front();
    auto bestScore = scoreOf(best);
    for (const Cell cell : cells) {
        if (const auto score = scoreOf(cell); score > bestScore) {
            best = cell;
            bestScore = score;
        }
    }
    return best;
}

} // namespace gridfire::war
