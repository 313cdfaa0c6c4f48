#pragma once

#include "battleship/rules/rules.h"

#include <QString>

namespace gridfire::ui::battleship_view {

// A ship's class goes by its length, except that the classic fleet's second 3 is a submarine.

QString shipName(const battleship::Rules& rules, int slot);
QString shipArt(const battleship::Rules& rules, int slot);

struct ShipsOfClass {
    QString name;
    int length = 0;
    std::vector<int> members; ///< Their slots.
};

/// The fleet by class, longest first.
std::vector<ShipsOfClass> shipsByClass(const battleship::Rules& rules);

} // namespace gridfire::ui::battleship_view
