#include "ui/kit/theme/heat_scale.h"

#include "ui/kit/theme/theme.h"

#include <algorithm>

namespace gridfire::ui::kit {

QColor heatColour(qreal heat)
{
    constexpr std::array<QRgb, 5> kStops{0x122450, 0x2f4f80, 0x74808c, 0xc4b474, 0xffe85a};
    const qreal position = std::clamp(heat, 0.0, 1.0) * (kStops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), kStops.size() - 2);
    return blend(kStops[below], kStops[below + 1], position - static_cast<qreal>(below));
}

} // namespace gridfire::ui::kit
