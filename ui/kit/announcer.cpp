#include "ui/kit/announcer.h"

#include <QAccessibleWidget>

namespace gridfire::ui {
namespace {

QAccessibleInterface* makeAccessibleAnnouncer(const QString& /*className*/, QObject* object)
{
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer != nullptr ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(makeAccessibleAnnouncer);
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
