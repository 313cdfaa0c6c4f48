#pragma once

#include "ui/kit/theme/theme.h"

#include <QCache>
#include <QPainter>

#include <functional>
#include <map>
#include <memory>

class QSvgRenderer;

namespace gridfire::ui::kit {

/// Draws the SVG files under resources/art, sharp at any scale. Each is rasterised once for the exact number
/// of device pixels that it covers, since stroking its paths again on every frame is slow.
///
/// On paper every drawing is re-inked in ballpoint: `stroke="#rrggbb"` becomes the ink, and `fill="#rrggbb"`
/// a wash as dark as the colour was. Strong reds keep to the red pen.
class Art {
public:
    using Painting = std::function<void(QPainter& painter)>;

    Art() : Art(10'000'000) {}
    /// Keeps no more pixels than that.
    explicit Art(qsizetype mostPixels);
    ~Art();

    /// Stretches "battleship/sea" over `target`.
    void draw(QPainter& painter, const QString& name, const QRectF& target) const;
    /// The same for what code paints inside `target`. At one size and in one theme, a name must always stand
    /// for the same picture.
    void draw(QPainter& painter, const QString& name, const QRectF& target, const Painting& painting) const;

private:
    QSvgRenderer& renderer(const QString& name) const;

    mutable std::map<std::pair<QString, Look>, std::unique_ptr<QSvgRenderer>> loaded_;
    mutable QCache<QString, QPixmap> pixmaps_;
};

/// A painter with antialiasing on.
struct SmoothPainter : QPainter {
    explicit SmoothPainter(QPaintDevice* device) : QPainter(device) { setRenderHint(Antialiasing); }
};

/// Draws pixel for pixel, at a point of the paint device, whatever the painter's transform.
///
/// While a widget repaints a region of several rectangles, Qt blends line by line and hands the lines to a
/// thread pool. Clipped to one rectangle at a time, it takes its direct path, which is many times faster.
void blit(QPainter& painter, QPoint devicePoint, const QPixmap& pixels);

/// Whether anything drawn within `bounds` would show. A widget may be repainting only a few scattered parts.
bool isRepainted(const QPainter& painter, const QRectF& bounds);

/// With round ends and corners.
QPen roundPen(const QColor& colour, qreal width, Qt::PenStyle style = Qt::SolidLine);

// Plain shapes. They leave the painter with their pen, brush and font.

void drawBox(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill,
             const QPen& edge = Qt::NoPen);
void drawDisc(QPainter& painter, QPointF centre, qreal radius, const QBrush& fill,
              const QPen& edge = Qt::NoPen);
void drawPolygon(QPainter& painter, const QPolygonF& corners, const QBrush& fill,
                 const QPen& edge = Qt::NoPen);
/// Text that is `size` units high, and scales with the painter. `flags` are those of QPainter::drawText().
void drawLetters(QPainter& painter, const QRectF& place, const QString& text, const QColor& colour, int size,
                 bool bold = true, int flags = Qt::AlignCenter | Qt::TextDontClip);
QFont letteringFont(QFont font, int size, bool bold = true);

} // namespace gridfire::ui::kit
