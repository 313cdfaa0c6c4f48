#include "ui/kit/accessibility/reader_arrival.h"

namespace gridfire::ui::kit {

ReaderArrival::ReaderArrival(std::function<void()> catchUp) : catchUp_(std::move(catchUp))
{
    QAccessible::installActivationObserver(this);
}

ReaderArrival::~ReaderArrival()
{
    QAccessible::removeActivationObserver(this);
}

void ReaderArrival::accessibilityActiveChanged(bool active)
{
    // Later, because Qt says this just before it sets up the connection.
    if (active)
        QMetaObject::invokeMethod(&lifetime_, catchUp_, Qt::QueuedConnection);
}

} // namespace gridfire::ui::kit
