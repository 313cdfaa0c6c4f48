#include "ui/kit/theme/contrast.h"

#include <algorithm>
#include <cmath>

namespace gridfire::ui::kit {
namespace {

qreal luminance(const QColor& colour)
{
    const auto linear = [](qreal value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

QColor inkOn(const QColor& ground)
{
    return contrastRatio(ground, Qt::black) > contrastRatio(ground, Qt::white) ? Qt::black : Qt::white;
}

qreal contrastRatio(const QColor& a, const QColor& b)
{
    const qreal ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace gridfire::ui::kit
