#include "ui/kit/reader_arrival.h"

#include <QApplication>
#include <QWidget>

namespace gridfire::ui {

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

void reportFocus()
{
    QWidget* widget = QApplication::focusWidget();
    if (widget == nullptr)
        return;
    // Qt 6.4 garbles an event made from an interface that has an object of its own.
    QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(widget)->focusChild();
    QAccessibleEvent event = cell != nullptr && cell->object() == nullptr
                                 ? QAccessibleEvent(cell, QAccessible::Focus)
                                 : QAccessibleEvent(widget, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

} // namespace gridfire::ui
