#include "net/nearby/avahi.h"

#ifdef GRIDFIRE_AVAHI
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusObjectPath>
#include <QDBusPendingCallWatcher>
#include <QDBusServiceWatcher>
#include <QUuid>
#endif

namespace gridfire::net::nearby {

void Avahi::failSoon(Reply reply)
{
    QMetaObject::invokeMethod(
        this, [reply = std::move(reply)] { reply({.error = "org.freedesktop.DBus.Error.Disconnected"}); },
        Qt::QueuedConnection);
}

#ifdef GRIDFIRE_AVAHI

namespace {

constexpr QLatin1String kAvahiService("org.freedesktop.Avahi");

Answer answerIn(const QDBusMessage& message)
{
    Answer answer{message.errorName(), message.signature(), message.arguments()};
    for (QVariant& value : answer.values) {
        if (value.metaType() == QMetaType::fromType<QDBusObjectPath>())
            value = value.value<QDBusObjectPath>().path();
        else if (value.metaType() == QMetaType::fromType<QDBusArgument>() &&
                 value.value<QDBusArgument>().currentSignature() == "aay")
            value = QVariant::fromValue(qdbus_cast<QByteArrayList>(value));
    }
    return answer;
}

} // namespace

struct Avahi::Bus {
    QDBusConnection connection =
        QDBusConnection::connectToBus(QDBusConnection::SystemBus, QUuid::createUuid().toString());
    QDBusServiceWatcher daemon{kAvahiService, connection};
};

Avahi::Avahi() : bus_(std::make_unique<Bus>())
{
    qDBusRegisterMetaType<QByteArrayList>();
    connect(&bus_->daemon, &QDBusServiceWatcher::serviceRegistered, this, &Avahi::started);
    connect(&bus_->daemon, &QDBusServiceWatcher::serviceUnregistered, this, &Avahi::stopped);
}

Avahi::~Avahi()
{
    QDBusConnection::disconnectFromBus(bus_->connection.name());
}

void Avahi::listen(const QString& kind, const QString& signal, QObject* receiver, const char* slot)
{
    bus_->connection.connect(kAvahiService, {}, kAvahiService + QString('.') + kind, signal, receiver, slot);
}

void Avahi::call(const QString& path, const QString& method, const QVariantList& arguments, Reply reply)
{
    if (!bus_->connection.isConnected()) // Then a watcher would never finish.
        return failSoon(std::move(reply));
    const QString kind = path == kAvahiServer ? ".Server" : ".EntryGroup";
    QDBusMessage message = QDBusMessage::createMethodCall(kAvahiService, path, kAvahiService + kind, method);
    message.setArguments(arguments);
    auto* watcher = new QDBusPendingCallWatcher(bus_->connection.asyncCall(message), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, reply = std::move(reply)] {
        watcher->deleteLater();
        reply(answerIn(watcher->reply()));
    });
}

#else

struct Avahi::Bus {};

Avahi::Avahi() = default;
Avahi::~Avahi() = default;

void Avahi::listen(const QString&, const QString&, QObject*, const char*) {}

void Avahi::call(const QString&, const QString&, const QVariantList&, Reply reply)
{
    failSoon(std::move(reply));
}

#endif

} // namespace gridfire::net::nearby
