#pragma once

#include "ui/kit/theme/art.h"
#include "war/maps/drawing.h"

namespace gridfire::ui::editor {

// A brush of the palette belongs to the first seat if it is the player's, whichever seat that is.

QString brushName(const war::Brush& brush);
/// A cell as the brush would leave it.
void paintBrush(QPainter& painter, const QRectF& square, const war::Brush& brush, const kit::Art& art);

} // namespace gridfire::ui::editor
