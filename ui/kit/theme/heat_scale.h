#pragma once

#include <QColor>

namespace gridfire::ui::kit {

/// From dark blue at 0 to yellow at 1. Lightness rises all the way, so it reads with any colour vision.
QColor heatColour(qreal heat);

} // namespace gridfire::ui::kit
