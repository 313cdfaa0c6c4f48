#pragma once

#include "war/rules/turning_points.h"

#include <QString>

namespace gridfire::ui::result {

/// "Round 8: you lost 3 tanks to guns that you had not scouted."
QString describeTurningPoint(const war::TurningPoint& point);

} // namespace gridfire::ui::result
