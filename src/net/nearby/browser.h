#pragma once

#include "net/nearby/avahi.h"
#include "net/nearby/nearby_game.h"

#include <map>
#include <optional>
#include <vector>

namespace gridfire::net::nearby {

/// Follows the games that are listed on the local network.
class Browser : public QObject {
    Q_OBJECT

public:
    /// Anyone on the network can add to the list.
    static constexpr std::size_t kMostGames = 50;

    explicit Browser(QStringList services);

    /// By name, each once.
    std::vector<Game> games() const;

    /// True while it is known that Avahi does not run here.
    bool unavailable() const { return unavailable_; }

signals:
    void changed();

private slots:
    void add(int adapter, int protocol, const QString& name, const QString& type, const QString& domain);
    void remove(int adapter, int protocol, const QString& name, const QString& type);

private:
    using Key = std::pair<QString, QString>; ///< A listing's name and its service.
    /// Avahi reports a listing once for each interface and protocol that it is seen on.
    using Link = std::pair<int, int>;

    void browse();
    QString serviceOf(const QString& type) const;
    void takeAddress(const Key& key, Link link, const Answer& reply);

    QStringList services_;
    std::map<Key, std::map<Link, std::optional<Game>>> listings_;
    bool unavailable_ = false;
    Avahi avahi_;
};

} // namespace gridfire::net::nearby
