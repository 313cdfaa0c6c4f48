#pragma once

#include <QRectF>

class QPainter;
class QPixmap;

namespace gridfire::ui::kit {

/// Draws pixel for pixel, at a point of the paint device, whatever the painter's transform.
///
/// While a widget repaints a region of several rectangles, Qt blends line by line and hands the lines to a
/// thread pool. Clipped to one rectangle at a time, it takes its direct path, which is many times faster.
void blit(QPainter& painter, QPoint devicePoint, const QPixmap& pixels);

/// Whether anything drawn within `bounds` would show. A widget may be repainting only a few scattered parts.
bool isRepainted(const QPainter& painter, const QRectF& bounds);

} // namespace gridfire::ui::kit
