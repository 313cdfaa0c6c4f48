#pragma once

#include <QColor>

namespace gridfire::ui::kit {

/// Black or white, whichever stands out more on `ground`; the contrast is never under 4.5:1.
QColor inkOn(const QColor& ground);

/// As WCAG defines it: from 1 to 21.
qreal contrastRatio(const QColor& a, const QColor& b);

} // namespace gridfire::ui::kit
