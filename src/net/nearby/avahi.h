#pragma once

#include <QObject>
#include <QVariant>

#include <functional>
#include <memory>

namespace gridfire::net::nearby {

/// Avahi's value for any interface, and for any protocol.
inline constexpr int kAnyAvahiLink = -1;
inline constexpr QLatin1String kAvahiServer("/");

struct Answer {
    QString error; ///< Its D-Bus name. Empty after a success.
    QString signature;
    QVariantList values;
};

/// A connection of its own to the Avahi daemon, which drops whatever a client made once that client is gone.
/// Nothing here waits for an answer. In a build without D-Bus, every call fails.
class Avahi : public QObject {
    Q_OBJECT

public:
    using Reply = std::function<void(const Answer&)>;

    Avahi();
    ~Avahi() override;

    /// `path` is the server's or a group's. `reply` gets the answer or the error, later.
    void call(const QString& path, const QString& method, const QVariantList& arguments, Reply reply);

    /// From every object of that `kind`, since one may report before its own path has arrived.
    void listen(const QString& kind, const QString& signal, QObject* receiver, const char* slot);

signals:
    /// A daemon that has started knows nothing of what was asked of the one before.
    void started();
    void stopped();

private:
    void failSoon(Reply reply);

    struct Bus;
    std::unique_ptr<Bus> bus_;
};

} // namespace gridfire::net::nearby
