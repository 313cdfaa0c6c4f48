#include "net/nearby/avahi.h"

#include <QDBusMetaType>
#include <QDBusPendingCallWatcher>
#include <QUuid>

namespace gridfire::net::nearby {
namespace {

constexpr QLatin1String kAvahiService("org.freedesktop.Avahi");

} // namespace

Avahi::Avahi()
    : bus_(QDBusConnection::connectToBus(QDBusConnection::SystemBus, QUuid::createUuid().toString())),
      daemon_(kAvahiService, bus_)
{
    qDBusRegisterMetaType<QByteArrayList>();
    connect(&daemon_, &QDBusServiceWatcher::serviceRegistered, this, &Avahi::started);
    connect(&daemon_, &QDBusServiceWatcher::serviceUnregistered, this, &Avahi::stopped);
}

Avahi::~Avahi()
{
    QDBusConnection::disconnectFromBus(bus_.name());
}

void Avahi::callServer(const QString& method, const QVariantList& arguments, Reply reply)
{
    call("/", ".Server", method, arguments, std::move(reply));
}

void Avahi::callGroup(const QString& path, const QString& method, const QVariantList& arguments, Reply reply)
{
    call(path, ".EntryGroup", method, arguments, std::move(reply));
}

void Avahi::listen(const QString& kind, const QString& signal, QObject* receiver, const char* slot)
{
    bus_.connect(kAvahiService, {}, kAvahiService + QString('.') + kind, signal, receiver, slot);
}

void Avahi::call(const QString& path, const QString& kind, const QString& method,
                 const QVariantList& arguments, Reply reply)
{
    QDBusMessage message = QDBusMessage::createMethodCall(kAvahiService, path, kAvahiService + kind, method);
    message.setArguments(arguments);
    if (!bus_.isConnected()) { // Then a watcher would never finish.
        const QDBusMessage error = QDBusMessage::createError(QDBusError::Disconnected, {});
        QMetaObject::invokeMethod(
            this, [reply = std::move(reply), error] { reply(error); }, Qt::QueuedConnection);
        return;
    }
    auto* watcher = new QDBusPendingCallWatcher(bus_.asyncCall(message), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, reply = std::move(reply)] {
        watcher->deleteLater();
        reply(watcher->reply());
    });
}

} // namespace gridfire::net::nearby
