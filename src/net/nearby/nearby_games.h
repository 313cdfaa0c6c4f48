#pragma once

#include "net/nearby/avahi.h"

#include <map>
#include <optional>
#include <vector>

namespace gridfire::net::nearby {

/// All that a host tells its network. Nothing in it comes from the code, and anyone can claim any of it.
struct Game {
    QString name;    ///< Of the player. Plain text on one line.
    QString service; ///< For a game on offer, the scheme of its invitation.
    QString kind;    ///< As records name it.
    QString address; ///< To advertise: the one listened on, or empty for all.
    quint16 port = 0;
    QByteArray tag; ///< Of an interrupted game; see newResumeTag().

    friend bool operator==(const Game&, const Game&) = default;
};

/// How the guest of an interrupted game knows its host among the nearby games.
inline constexpr QLatin1String kResumeService("gridfire-resume");

/// Random bytes to anyone without the seat key, and different each time.
QByteArray newResumeTag(const QByteArray& seatKey, quint16 port);
bool isResumeTag(const QByteArray& tag, const QByteArray& seatKey, quint16 port);

/// Lists a game on the local network for as long as it lives, whenever Avahi runs.
class Advertisement : public QObject {
    Q_OBJECT

public:
    explicit Advertisement(Game game);

private slots:
    void followServer(int state);
    void followGroup(int state);

private:
    /// Takes back what is listed, and lists the game under a new service name.
    void publish();
    void addService();

    QString group_; ///< The path of Avahi's object that holds the service.
    int attempt_ = 0;
    Game game_;
    Avahi avahi_;
};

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
    using Key = std::pair<QString, QString>; ///< A listing's name and its DNS type.
    /// Avahi reports a listing once for each interface and protocol that it is seen on.
    using Link = std::pair<int, int>;

    void browse();
    void takeAddress(const Key& key, Link link, const Answer& reply);

    QStringList services_;
    std::map<Key, std::map<Link, std::optional<Game>>> listings_;
    bool unavailable_ = false;
    Avahi avahi_;
};

} // namespace gridfire::net::nearby
