#include "net/nearby/nearby_games.h"

#include "net/tls.h"
#include "record/occupant.h"
#include "record/text.h"

#include <QNetworkInterface>
#include <QRandomGenerator>

#include <algorithm>
#include <utility>

namespace gridfire::net::nearby {
namespace {

constexpr int kSaltDigits = 32;

QString dnsTypeOf(const QString& service)
{
    return '_' + service + "._tcp";
}

QByteArray tagWith(const QByteArray& salt, const QByteArray& seatKey, quint16 port)
{
    return salt + hmac(seatKey, "gridfire resume " + salt + ' ' + QByteArray::number(port)).toHex();
}

/// A DNS label of at most 63 bytes. The number keeps two players of one name apart.
QString serviceName(const QString& player)
{
    constexpr std::size_t kMostCharacters = 14;
    const QString start = QString::fromStdU32String(player.toStdU32String().substr(0, kMostCharacters));
    return (start + ' ' + QString::number(QRandomGenerator::global()->bounded(1000, 10000))).trimmed();
}

/// A game is listed only on the network that it can be reached from.
std::optional<int> interfaceWith(const QHostAddress& address)
{
    if (address.isNull() || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6)
        return kAnyAvahiLink;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip() == address)
                return adapter.index();
        }
    }
    return std::nullopt;
}

QByteArray valueIn(const QByteArrayList& text, const QByteArray& prefix)
{
    const auto entry = std::ranges::find_if(text, [&](const auto& each) { return each.startsWith(prefix); });
    return entry != text.end() ? entry->mid(prefix.size()) : QByteArray();
}

/// An IPv4 address is easier to read, and this machine's own loopback serves only if there is no other.
int rankOf(const std::optional<Game>& game)
{
    if (!game)
        return 0;
    return game->address.contains(':') ? 1 : game->address.startsWith("127.") ? 2 : 3;
}

} // namespace

QByteArray newResumeTag(const QByteArray& seatKey, quint16 port)
{
    return tagWith(newSecret().toHex().left(kSaltDigits), seatKey, port);
}

bool isResumeTag(const QByteArray& tag, const QByteArray& seatKey, quint16 port)
{
    return tag == tagWith(tag.left(kSaltDigits), seatKey, port);
}

Advertisement::Advertisement(Game game) : game_(std::move(game))
{
    avahi_.listen("Server", "StateChanged", this, SLOT(followServer(int)));
    avahi_.listen("EntryGroup", "StateChanged", this, SLOT(followGroup(int)));
    connect(&avahi_, &Avahi::started, this, &Advertisement::publish);
    connect(&avahi_, &Avahi::stopped, this, [this] { group_.clear(); });
    publish();
}

// The computer may have a new name, and the service still points to the old one.
void Advertisement::followServer(int state)
{
    constexpr int kRunning = 2;
    if (state == kRunning)
        publish();
}

void Advertisement::followGroup(int state)
{
    constexpr int kNameTaken = 3;
    if (state == kNameTaken)
        publish();
}

void Advertisement::publish()
{
    if (!group_.isEmpty())
        avahi_.call(std::exchange(group_, {}), "Free", {}, [](const Answer&) {});
    avahi_.call(kAvahiServer, "EntryGroupNew", {}, [this, attempt = ++attempt_](const Answer& reply) {
        if (reply.signature == "o" && attempt == attempt_) {
            group_ = reply.values.first().toString();
            addService();
        }
    });
}

void Advertisement::addService()
{
    const auto adapter = interfaceWith(QHostAddress(game_.address));
    if (!adapter)
        return;
    QByteArrayList text;
    for (const auto& [key, value] : {std::pair("name=", game_.name.toUtf8()),
                                     std::pair("game=", game_.kind.toUtf8()), std::pair("tag=", game_.tag)}) {
        if (!value.isEmpty())
            text << key + value;
    }
    avahi_.call(group_, "AddService",
                {*adapter, kAnyAvahiLink, 0U, serviceName(game_.name), dnsTypeOf(game_.service), QString(),
                 QString(), QVariant::fromValue(game_.port), QVariant::fromValue(text)},
                [this, group = group_](const Answer& reply) {
                    if (reply.error.isEmpty())
                        avahi_.call(group, "Commit", {}, [](const Answer&) {});
                    else if (reply.error == "org.freedesktop.Avahi.CollisionError")
                        publish();
                });
}

Browser::Browser(QStringList services) : services_(std::move(services))
{
    // Qt D-Bus connects by name only.
    avahi_.listen("ServiceBrowser", "ItemNew", this, SLOT(add(int, int, QString, QString, QString)));
    avahi_.listen("ServiceBrowser", "ItemRemove", this, SLOT(remove(int, int, QString, QString)));
    connect(&avahi_, &Avahi::started, this, &Browser::browse);
    connect(&avahi_, &Avahi::stopped, this, [this] {
        listings_.clear();
        unavailable_ = true;
        emit changed();
    });
    browse();
}

void Browser::browse()
{
    for (const QString& service : std::as_const(services_)) {
        avahi_.call(kAvahiServer, "ServiceBrowserNew",
                    {kAnyAvahiLink, kAnyAvahiLink, dnsTypeOf(service), QString(), 0U},
                    [this](const Answer& reply) {
                        unavailable_ = !reply.error.isEmpty();
                        emit changed();
                    });
    }
}

std::vector<Game> Browser::games() const
{
    std::vector<Game> found;
    for (const auto& [key, links] : listings_) {
        const auto best =
            std::ranges::max_element(links, {}, [](const auto& link) { return rankOf(link.second); });
        if (best->second)
            found.push_back(*best->second);
    }
    return found;
}

void Browser::add(int adapter, int protocol, const QString& name, const QString& type, const QString& domain)
{
    const Key key{name, type};
    if (std::ranges::count(services_, type, dnsTypeOf) == 0 ||
        (listings_.size() >= kMostGames && !listings_.contains(key)))
        return;
    const Link link{adapter, protocol};
    listings_[key].try_emplace(link);
    avahi_.call(kAvahiServer, "ResolveService", {adapter, protocol, name, type, domain, protocol, 0U},
                [this, key, link](const Answer& reply) { takeAddress(key, link, reply); });
}

void Browser::remove(int adapter, int protocol, const QString& name, const QString& type)
{
    const auto listing = listings_.find({name, type});
    if (listing == listings_.end())
        return;
    listing->second.erase({adapter, protocol});
    if (listing->second.empty())
        listings_.erase(listing);
    emit changed();
}

void Browser::takeAddress(const Key& key, Link link, const Answer& reply)
{
    enum Field { Interface, Address = 7, Port, Text };
    const auto listing = listings_.find(key);
    if (listing == listings_.end() || !listing->second.contains(link) || reply.signature != "iissssisqaayu")
        return;
    const QVariantList& fields = reply.values;
    QString address = fields[Address].toString();
    if (address.startsWith("fe80:"))
        address += '%' + fields[Interface].toString();
    const auto text = fields[Text].value<QByteArrayList>();
    const QString player = QString::fromUtf8(valueIn(text, "name="));
    const std::u32string name = (player.isEmpty() ? key.first : player).toStdU32String();
    listing->second[link] =
        Game{.name = storage::oneLine(QString::fromStdU32String(name.substr(0, storage::kMaxNameLength))),
             .service = *std::ranges::find(services_, key.second, dnsTypeOf),
             .kind = QString::fromUtf8(valueIn(text, "game=")),
             .address = address,
             .port = fields[Port].value<quint16>(),
             .tag = valueIn(text, "tag=")};
    emit changed();
}

} // namespace gridfire::net::nearby
