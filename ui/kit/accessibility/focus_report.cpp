#include "ui/kit/accessibility/focus_report.h"

#include <QAccessible>
#include <QApplication>
#include <QWidget>

namespace gridfire::ui::kit {

void reportFocus()
{
    QWidget* widget = QApplication::focusWidget();
    if (widget == nullptr || !QAccessible::isActive())
        return;
    // Qt 6.4 garbles an event made from an interface that has an object of its own.
    QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(widget)->focusChild();
    QAccessibleEvent event = cell != nullptr && cell->object() == nullptr
                                 ? QAccessibleEvent(cell, QAccessible::Focus)
                                 : QAccessibleEvent(widget, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

} // namespace gridfire::ui::kit
