#include "ui/kit/accessibility/held_focus.h"

#include <QVariant>
#include <QWidget>

namespace gridfire::ui::kit {
namespace {

constexpr const char* kHoldsFocus = "holdsFocus";

} // namespace

void holdFocus(QWidget& widget)
{
    widget.setProperty(kHoldsFocus, true);
}

bool focusIsHeld(const QWidget& widget)
{
    const QWidget* holder = widget.window()->focusWidget();
    return holder != nullptr && holder->property(kHoldsFocus).toBool();
}

void offerFocus(QWidget& widget)
{
    if (!focusIsHeld(widget))
        widget.setFocus();
}

} // namespace gridfire::ui::kit
