#pragma once

#include "ui/battleship/waters/waters_picture.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

/// What a screen reader is told of a cell, after its name.
class CellWords {
    Q_DECLARE_TR_FUNCTIONS(CellWords)

public:
    /// "miss", "sunk, Cruiser" or "unknown, target".
    static QString describe(const WatersPicture& picture, Cell cell);

private:
    static QString describeOpenCell(const WatersPicture& picture, Cell cell);
};

} // namespace gridfire::ui::battleship_view
