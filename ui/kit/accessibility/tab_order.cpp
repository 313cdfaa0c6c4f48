#include "ui/kit/accessibility/tab_order.h"

#include <QGuiApplication>

#include <algorithm>

namespace gridfire::ui::kit {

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

} // namespace gridfire::ui::kit
