#pragma once

#include "ui/kit/theme.h"

#include <QRectF>
#include <QString>

#include <map>
#include <memory>

class QPainter;
class QSvgRenderer;

namespace gridfire::ui {

/// Draws the SVG files under resources/art as vectors, so that they are sharp at any scale.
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
    mutable std::map<std::pair<QString, Look>, std::unique_ptr<QSvgRenderer>> loaded_;
};

} // namespace gridfire::ui
