#pragma once

#include "ui/kit/theme/art.h"

namespace gridfire::ui::board {

inline constexpr int kLongestDrawnShip = 8;

/// The drawing of a ship with that many cells, from 1 to kLongestDrawnShip.
QString shipArt(int length);

/// Upright if `place` is taller than it is wide.
void drawShip(QPainter& painter, const kit::Art& art, const QString& name, const QRectF& place,
              qreal opacity = 1);

} // namespace gridfire::ui::board
