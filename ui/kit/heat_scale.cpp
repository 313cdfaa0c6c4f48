#include "ui/kit/heat_scale.h"

#include "ui/kit/theme.h"

#include <algorithm>
#include <cmath>

namespace gridfire::ui {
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

QColor heatColour(qreal heat)
{
    constexpr std::array<QRgb, 5> kStops{0x122450, 0x2f4f80, 0x74808c, 0xc4b474, 0xffe85a};
    const qreal position = std::clamp(heat, 0.0, 1.0) * (kStops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), kStops.size() - 2);
    return blend(kStops[below], kStops[below + 1], position - static_cast<qreal>(below));
}

QColor inkOn(const QColor& ground)
{
    return contrastRatio(ground, Qt::black) > contrastRatio(ground, Qt::white) ? Qt::black : Qt::white;
}

qreal contrastRatio(const QColor& a, const QColor& b)
{
    const qreal ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace gridfire::ui
