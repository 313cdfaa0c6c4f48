#pragma once

#include "net/nearby/avahi.h"
#include "net/nearby/nearby_game.h"

#include <map>
#include <set>
#include <vector>

namespace gridfire::net::nearby {

/// Follows the games of Gridfire and KNavalBattle that are on offer on the local network.
class Browser : public QObject {
    Q_OBJECT

public:
    /// Anyone on the network can add to the list.
    static constexpr std::size_t kMostGames = 50;

    explicit Browser(QObject* parent = nullptr);

    /// By name, each once.
    std::vector<Game> games() const;

    /// True once it is known that Avahi does not run here.
    bool unavailable() const { return unavailable_; }

signals:
    void changed();

private slots:
    void add(int adapter, int protocol, const QString& name, const QString& type, const QString& domain);
    void remove(int adapter, int protocol, const QString& name, const QString& type);

private:
    using Key = std::pair<QString, QString>; ///< A service's name and type.

    /// Avahi reports a service once for each interface and protocol that it is seen on.
    struct Service {
        std::set<std::pair<int, int>> links;
        std::optional<Game> game;
    };

    void takeAddress(const Key& key, const QDBusMessage& reply);

    std::map<Key, Service> services_;
    bool unavailable_ = false;
    Avahi avahi_;
};

} // namespace gridfire::net::nearby
