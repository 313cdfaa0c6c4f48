#include "net/nearby/stand_in/avahi_stand_in.h"

#include <QDBusArgument>
#include <QDBusMetaType>
#include <QDBusObjectPath>
#include <QFile>

#include <algorithm>

namespace gridfire::test {
namespace {

constexpr int kInterface = 2;
enum AvahiProtocol { Ip4, Ip6 };

} // namespace

AvahiStandIn::AvahiStandIn()
{
    qDBusRegisterMetaType<QByteArrayList>();
    const QString address = qEnvironmentVariable("DBUS_SYSTEM_BUS_ADDRESS");
    daemon_.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address", address});
    if (!daemon_.waitForReadyRead())
        return;
    bus_ = QDBusConnection::connectToBus(address, "stand-in");
    bus_.registerVirtualObject("/", this, QDBusConnection::SubPath);
    start();
    clients_.setConnection(bus_);
    connect(&clients_, &QDBusServiceWatcher::serviceUnregistered, this, &AvahiStandIn::withdrawAllOf);
}

AvahiStandIn::~AvahiStandIn()
{
    bus_.unregisterObject("/");
    QDBusConnection::disconnectFromBus("stand-in");
    daemon_.terminate();
    daemon_.waitForFinished();
}

void AvahiStandIn::publish(const Service& service)
{
    services_.push_back(service);
    for (const Listener& listener : listeners_)
        tell(listener, "ItemNew", service);
}

void AvahiStandIn::withdrawAllOf(const QString& owner)
{
    std::erase_if(services_, [&](const Service& service) {
        if (service.owner != owner)
            return false;
        for (const Listener& listener : listeners_)
            tell(listener, "ItemRemove", service);
        return true;
    });
}

void AvahiStandIn::stop()
{
    bus_.unregisterService("org.freedesktop.Avahi");
    listeners_.clear();
    uncommitted_.clear();
    services_.clear();
}

void AvahiStandIn::start()
{
    bus_.registerService("org.freedesktop.Avahi");
}

void AvahiStandIn::claimEveryName()
{
    constexpr int kCollision = 3;
    for (const Service& service : std::vector(services_)) {
        withdrawAllOf(service.owner);
        bus_.send(QDBusMessage::createTargetedSignal(service.owner, "/Group",
                                                     "org.freedesktop.Avahi.EntryGroup", "StateChanged")
                  << kCollision << "org.freedesktop.Avahi.CollisionError");
    }
}

void AvahiStandIn::renameHost()
{
    enum ServerState { Registering = 1, Running, Collision };
    for (const int state : {Collision, Registering, Running})
        bus_.send(QDBusMessage::createSignal("/", "org.freedesktop.Avahi.Server", "StateChanged")
                  << state << "");
}

void AvahiStandIn::tell(const Listener& listener, const QString& signal, const Service& service)
{
    if (listener.type != service.type)
        return;
    for (const int protocol : {Ip6, Ip4}) {
        bus_.send(QDBusMessage::createTargetedSignal(listener.client, "/Browser",
                                                     "org.freedesktop.Avahi.ServiceBrowser", signal)
                  << kInterface << protocol << service.name << service.type << "local" << 0U);
    }
}

// Qt may call it on the bus's thread.
bool AvahiStandIn::handleMessage(const QDBusMessage& message, const QDBusConnection& /*connection*/)
{
    QMetaObject::invokeMethod(
        this, [this, message] { bus_.send(answer(message)); }, Qt::QueuedConnection);
    return true;
}

QDBusMessage AvahiStandIn::answer(const QDBusMessage& call)
{
    const QString method =
        call.interface().section('.', -1) + '.' + call.member() + '(' + call.signature() + ')';
    const QVariantList given = call.arguments();
    if (method == "Server.ServiceBrowserNew(iissu)") {
        // Before the reply, as Avahi may.
        const Listener& listener = listeners_.emplace_back(Listener{call.service(), given[2].toString()});
        for (const Service& service : services_)
            tell(listener, "ItemNew", service);
        return call.createReply(QVariant::fromValue(QDBusObjectPath("/Browser")));
    }
    if (method == "Server.ResolveService(iisssiu)")
        return resolve(call);
    if (method == "Server.EntryGroupNew()") {
        clients_.addWatchedService(call.service());
        return call.createReply(QVariant::fromValue(QDBusObjectPath("/Group")));
    }
    if (method == "EntryGroup.Free()") {
        withdrawAllOf(call.service());
        return call.createReply();
    }
    constexpr int kLongestLabel = 63;
    if (method == "EntryGroup.AddService(iiussssqaay)" &&
        given[3].toString().toUtf8().size() <= kLongestLabel) {
        uncommitted_[call.service()] = {given[3].toString(), given[4].toString(), given[7].value<quint16>(),
                                        qdbus_cast<QByteArrayList>(given[8]), call.service()};
        return call.createReply();
    }
    if (method == "EntryGroup.Commit()" && uncommitted_.contains(call.service())) {
        publish(uncommitted_[call.service()]);
        return call.createReply();
    }
    return call.createErrorReply(QDBusError::UnknownMethod, method);
}

QDBusMessage AvahiStandIn::resolve(const QDBusMessage& call) const
{
    const QVariantList given = call.arguments();
    const auto service = std::ranges::find(services_, given[2].toString(), &Service::name);
    if (service == services_.end())
        return call.createErrorReply("org.freedesktop.Avahi.TimeoutError", "Timeout reached");
    const int protocol = given[1].toInt();
    return call.createReply({kInterface, protocol, service->name, service->type, "local", "host.local",
                             protocol, protocol == Ip4 ? "127.0.0.1" : "::1",
                             QVariant::fromValue(service->port), QVariant::fromValue(service->text), 0U});
}

} // namespace gridfire::test
