#pragma once

#include "ui/kit/theme/theme.h"

#include <QCache>
#include <QPixmap>
#include <QRectF>
#include <QString>

#include <map>
#include <memory>

class QPainter;
class QSvgRenderer;

namespace gridfire::ui::kit {

/// Draws the SVG files under resources/art, sharp at any scale. Each is rasterised once for the exact number
/// of device pixels that it covers, since stroking its paths again on every frame is slow.
///
/// On paper every drawing is re-inked in ballpoint: `stroke="#rrggbb"` becomes the ink, and `fill="#rrggbb"`
/// a wash as dark as the colour was. Strong reds keep to the red pen.
class Art {
public:
    Art();
    ~Art();

    /// Stretches "battleship/sea" over `target`.
    void draw(QPainter& painter, const QString& name, const QRectF& target) const;

private:
    QSvgRenderer& renderer(const QString& name) const;
    QPixmap rasterised(const QString& name, const QTransform& turn, QSize pixels) const;

    mutable std::map<std::pair<QString, Look>, std::unique_ptr<QSvgRenderer>> loaded_;
    mutable QCache<QString, QPixmap> pixmaps_;
};

} // namespace gridfire::ui::kit
