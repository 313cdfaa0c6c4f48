#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusServiceWatcher>
#include <QDBusVirtualObject>
#include <QProcess>

#include <map>
#include <vector>

namespace gridfire::test {

/// Starts the private bus that the suites' DBUS_SYSTEM_BUS_ADDRESS names, and answers there as Avahi would.
/// It sends nothing to any network.
class AvahiStandIn : public QDBusVirtualObject {
public:
    struct Service {
        QString name;
        QString type;
        quint16 port = 0;
        QByteArrayList text;
        QString owner; ///< Its client's name on the bus.
    };

    AvahiStandIn();
    ~AvahiStandIn() override;

    /// False where there is no dbus-daemon.
    bool running() const { return bus_.isConnected(); }
    const std::vector<Service>& services() const { return services_; }

    /// As if from another machine. Like Avahi, it reports each service over IPv6 and then over IPv4.
    void publish(const Service& service);
    void withdrawAllOf(const QString& owner);

    /// The daemon goes, and forgets all; the bus stays.
    void stop();
    void start();
    /// Another machine claims the name of each service, which is withdrawn.
    void claimEveryName();
    /// As after a clash of host names.
    void renameHost();

    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override;

private:
    struct Listener {
        QString client;
        QString type;
    };

    QDBusMessage answer(const QDBusMessage& call);
    QDBusMessage resolve(const QDBusMessage& call) const;
    void tell(const Listener& listener, const QString& signal, const Service& service);

    QProcess daemon_;
    QDBusConnection bus_{QString()};
    QDBusServiceWatcher clients_;
    std::vector<Listener> listeners_;
    std::map<QString, Service> uncommitted_;
    std::vector<Service> services_;
};

} // namespace gridfire::test
