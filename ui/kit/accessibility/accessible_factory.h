#pragma once

#include <QAccessible>

namespace gridfire::ui::kit {

/// Has screen readers see every `Widget` through an `Interface` made from it. A second call does nothing.
template <class Widget, class Interface>
void installAccessible()
{
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* widget = qobject_cast<Widget*>(object);
        return widget != nullptr ? new Interface(widget) : nullptr;
    });
}

} // namespace gridfire::ui::kit
