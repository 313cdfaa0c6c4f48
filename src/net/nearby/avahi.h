#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QObject>

#include <functional>

namespace gridfire::net::nearby {

/// Avahi's value for any interface, and for any protocol.
inline constexpr int kAnyAvahiLink = -1;

/// A connection of its own to the Avahi daemon, which drops whatever a client made once that client is gone.
/// Nothing here waits for an answer.
class Avahi : public QObject {
public:
    using Reply = std::function<void(const QDBusMessage&)>;

    Avahi();
    ~Avahi() override;

    /// `reply` gets the answer or the error, later.
    void callServer(const QString& method, const QVariantList& arguments, Reply reply);
    void callGroup(const QString& path, const QString& method, const QVariantList& arguments, Reply reply);

    /// From every browser, since one may report before its own path has arrived.
    void listenToBrowsers(const QString& signal, QObject* receiver, const char* slot);

private:
    void call(const QString& path, const QString& kind, const QString& method, const QVariantList& arguments,
              Reply reply);

    QDBusConnection bus_;
};

} // namespace gridfire::net::nearby
