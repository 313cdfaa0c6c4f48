#include "ui/shell/window_size.h"

#include <QScreen>

namespace gridfire::ui::shell {
namespace {

constexpr kit::BytesSetting kGeometrySetting{"window/geometry"};
constexpr QSize kFirstWindowSize{1120, 680};
constexpr QSize kSmallWindowSize{800, 560};
constexpr qreal kUsualLineHeight = 17; // Above it, both sizes grow with the font.

} // namespace

void restoreSize(QWidget& window, const kit::Preferences& preferences)
{
    const QByteArray geometry = preferences.get(kGeometrySetting);
    // Release 1.0.0 stored it as Base64.
    const bool read =
        window.restoreGeometry(geometry) || window.restoreGeometry(QByteArray::fromBase64(geometry));
    const bool restored = read && window.size().boundedTo(window.screen()->size()) == window.size();
    const qreal growth = std::max(1.0, window.fontMetrics().height() / kUsualLineHeight);
    if (restored && growth == 1)
        return;
    // A remembered size may date from a smaller font.
    const QSize wanted =
        restored ? window.size().expandedTo(kSmallWindowSize * growth) : kFirstWindowSize * growth;
    const QSize room = window.screen()->availableSize();
    window.resize(wanted.boundedTo(room));
    // A window as tall as the screen would leave no room for its title bar.
    if (wanted.height() > room.height())
        window.setWindowState(window.windowState() | Qt::WindowMaximized);
}

void rememberSize(const QWidget& window, kit::Preferences& preferences)
{
    preferences.set(kGeometrySetting, window.saveGeometry());
}

} // namespace gridfire::ui::shell
