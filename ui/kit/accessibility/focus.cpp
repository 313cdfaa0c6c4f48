#include "ui/kit/accessibility/focus.h"

#include <QAccessible>
#include <QApplication>
#include <QWidget>

#include <algorithm>

namespace gridfire::ui::kit {

constexpr const char* kHoldsFocus = "holdsFocus";

void orderTabs(QWidget& page, const std::vector<QWidget*>& parts)
{
    std::vector<QWidget*> chain;
    for (QWidget* part : parts) {
        for (QWidget* widget : QWidgetList{part} + part->findChildren<QWidget*>()) {
            // Tab stops at a container in its proxy's name, which would cut the round short.
            if (widget->isAncestorOf(widget->focusProxy()))
                widget->setFocusProxy(nullptr);
            const bool control = (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                 widget->focusProxy() == nullptr && widget->window() == page.window();
            if (control && std::ranges::find(chain, widget) == chain.end())
                chain.push_back(widget);
        }
    }
    // The page must end up just before its proxy, and setTabOrder() overlooks a widget that takes no focus.
    page.setFocusPolicy(Qt::TabFocus);
    page.setFocusProxy(chain.front());
    // That makes it focusable to a screen reader, which then needs a name for it.
    if (page.accessibleName().isEmpty())
        page.setAccessibleName(QGuiApplication::applicationDisplayName());
    for (std::size_t index = 1; index < chain.size(); ++index)
        QWidget::setTabOrder(chain[index - 1], chain[index]);
}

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
