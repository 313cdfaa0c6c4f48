#include "net/nearby/browser.h"

#include "record/occupant.h"
#include "record/text.h"

#include <algorithm>

namespace gridfire::net::nearby {
namespace {

QByteArray valueIn(const QByteArrayList& text, const QByteArray& prefix)
{
    for (const QByteArray& entry : text) {
        if (entry.startsWith(prefix))
            return entry.mid(prefix.size());
    }
    return {};
}

/// An IPv4 address is easier to read, and this machine's own loopback serves only if there is no other.
int rankOf(const std::optional<Game>& game)
{
    if (!game)
        return 0;
    return game->address.contains(':') ? 1 : game->address.startsWith("127.") ? 2 : 3;
}

} // namespace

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
        avahi_.callServer("ServiceBrowserNew",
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

QString Browser::serviceOf(const QString& type) const
{
    const auto service = std::ranges::find(services_, type, dnsTypeOf);
    return service != services_.end() ? *service : QString();
}

void Browser::add(int adapter, int protocol, const QString& name, const QString& type, const QString& domain)
{
    const Key key{name, serviceOf(type)};
    if (key.second.isEmpty() || (listings_.size() >= kMostGames && !listings_.contains(key)))
        return;
    const Link link{adapter, protocol};
    listings_[key].try_emplace(link);
    avahi_.callServer("ResolveService", {adapter, protocol, name, type, domain, protocol, 0U},
                      [this, key, link](const Answer& reply) { takeAddress(key, link, reply); });
}

void Browser::remove(int adapter, int protocol, const QString& name, const QString& type)
{
    const auto listing = listings_.find({name, serviceOf(type)});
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
             .service = key.second,
             .kind = QString::fromUtf8(valueIn(text, "game=")),
             .address = address,
             .port = fields[Port].value<quint16>(),
             .tag = valueIn(text, "tag=")};
    emit changed();
}

} // namespace gridfire::net::nearby
