#include "ui/kit/accessibility/announcer.h"

#include "ui/kit/accessibility/accessible_factory.h"

#include <QAccessibleWidget>

namespace gridfire::ui::kit {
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
    text_ = text;
    if (QAccessible::isActive())
        appear();
}

void Announcer::appear()
{
    if (text_.isEmpty())
        return;
    hide();
    setAccessibleName(text_);
    show();
    // What Windows and macOS listen for.
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace gridfire::ui::kit
