#include "ui/kit/widgets/accessible_status.h"

#include "ui/kit/widgets/status_line.h"

namespace gridfire::ui::kit {

AccessibleStatus::AccessibleStatus(StatusLine* line) : QAccessibleWidget(line, QAccessible::StatusBar) {}

void* AccessibleStatus::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TextInterface)
        return static_cast<QAccessibleTextInterface*>(this);
    return QAccessibleWidget::interface_cast(type);
}

QString AccessibleStatus::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Description || kind == QAccessible::Value ? said()
                                                                          : QAccessibleWidget::text(kind);
}

QString AccessibleStatus::attributes(int /*offset*/, int* start, int* end) const
{
    *start = 0;
    *end = characterCount();
    return {};
}

QString AccessibleStatus::said() const
{
    // A line that is being destroyed is no StatusLine any more.
    const auto* line = qobject_cast<StatusLine*>(object());
    return line != nullptr ? line->text() : QString();
}

} // namespace gridfire::ui::kit
