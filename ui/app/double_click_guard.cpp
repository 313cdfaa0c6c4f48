#include "ui/app/double_click_guard.h"

#include <QEvent>

namespace gridfire::ui::app {

// A window is sent both presses and then the double click; its widgets get that in place of the second press.
bool DoubleClickGuard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        ++pressesOnPage_;
    return event->type() == QEvent::MouseButtonDblClick && pressesOnPage_ < 2;
}

} // namespace gridfire::ui::app
