#pragma once

#include "ui/battleship/waters/waters_picture.h"
#include "ui/kit/theme/art.h"

#include <QColor>
#include <QRectF>

#include <array>

class QPainter;

namespace gridfire::ui::battleship_view {

QColor colourOf(WatersRole role);

inline constexpr qreal kFrameWidth = 5;

/// The frame around a board that has a role.
void drawFrame(QPainter& painter, const kit::Art& art, const QRectF& board, const QColor& colour);
/// What that frame covers.
std::array<QRectF, 4> frameSides(const QRectF& board);

enum class Sight {
    Aim,    ///< Under the pointer: a thin ring.
    Target, ///< Chosen: full cross-hairs.
    Hint,   ///< Advised: a diamond.
    Barred, ///< Not now, or not here: a struck-out ring.
};

void drawSight(QPainter& painter, const kit::Art& art, Cell cell, Sight sight);

} // namespace gridfire::ui::battleship_view
