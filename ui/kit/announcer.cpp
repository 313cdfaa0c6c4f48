#include "ui/kit/announcer.h"

#include "ui/kit/accessible_factory.h"

#include <QAccessibleWidget>

namespace gridfire::ui {
namespace {

struct AccessibleAnnouncer : QAccessibleWidget {
    explicit AccessibleAnnouncer(Announcer* announcer)
        : QAccessibleWidget(announcer, QAccessible::Notification)
    {
    }
};

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent)
{
    installAccessible<Announcer, AccessibleAnnouncer>();
    setFixedSize(0, 0);
    hide();
}

void Announcer::announce(const QString& text)
{
    if (!QAccessible::isActive())
        return;
    hide();
    setAccessibleName(text);
    show();
    // What Windows and macOS listen for.
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace gridfire::ui
