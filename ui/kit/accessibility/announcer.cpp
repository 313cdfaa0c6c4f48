#include "ui/kit/accessibility/announcer.h"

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
