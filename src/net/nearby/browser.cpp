#include "net/nearby/browser.h"

#include "record/text.h"

#include <QDBusArgument>

namespace gridfire::net::nearby {
namespace {

QString valueIn(const QByteArrayList& text, const QByteArray& prefix)
{
    for (const QByteArray& entry : text) {
        if (entry.startsWith(prefix))
            return QString::fromUtf8(entry.mid(prefix.size()));
    }
    return {};
}

} // namespace

Browser::Browser(QObject* parent) : QObject(parent)
{
    // Qt D-Bus connects by name only.
    avahi_.listenToBrowsers("ItemNew", this, SLOT(add(int, int, QString, QString, QString)));
    avahi_.listenToBrowsers("ItemRemove", this, SLOT(remove(int, int, QString, QString)));
    for (const Program program : {Program::Gridfire, Program::KNavalBattle}) {
        avahi_.callServer("ServiceBrowserNew",
                          {kAnyAvahiLink, kAnyAvahiLink, serviceTypeOf(program), QString(), 0U},
                          [this](const QDBusMessage& reply) {
                              unavailable_ = reply.type() != QDBusMessage::ReplyMessage;
                              emit changed();
                          });
    }
}

std::vector<Game> Browser::games() const
{
    std::vector<Game> found;
    for (const auto& [key, service] : services_) {
        if (service.game)
            found.push_back(*service.game);
    }
    return found;
}

void Browser::add(int adapter, int protocol, const QString& name, const QString& type, const QString& domain)
{
    const Key key{name, type};
    const bool known =
        type == serviceTypeOf(Program::Gridfire) || type == serviceTypeOf(Program::KNavalBattle);
    if (!known || (services_.size() >= kMostGames && !services_.contains(key)))
        return;
    services_[key].links.emplace(adapter, protocol);
    avahi_.callServer("ResolveService", {adapter, protocol, name, type, domain, protocol, 0U},
                      [this, key](const QDBusMessage& reply) { takeAddress(key, reply); });
}

void Browser::remove(int adapter, int protocol, const QString& name, const QString& type)
{
    const auto service = services_.find({name, type});
    if (service == services_.end())
        return;
    service->second.links.erase({adapter, protocol});
    if (service->second.links.empty()) {
        services_.erase(service);
        emit changed();
    }
}

void Browser::takeAddress(const Key& key, const QDBusMessage& reply)
{
    enum Field { Interface, Address = 7, Port, Text };
    const auto service = services_.find(key);
    if (service == services_.end() || reply.signature() != "iissssisqaayu")
        return;
    const QVariantList fields = reply.arguments();
    QString address = fields[Address].toString();
    // An IPv4 address is easier to read, and this machine's own loopback serves only if there is no other.
    const auto rank = [](const QString& each) {
        return each.contains(':') ? 0 : each.startsWith("127.") ? 1 : 2;
    };
    std::optional<Game>& game = service->second.game;
    if (game && rank(game->address) >= rank(address))
        return;
    if (address.startsWith("fe80:"))
        address += '%' + fields[Interface].toString();

    const auto text = qdbus_cast<QByteArrayList>(fields[Text]);
    const QString player = valueIn(text, "name=");
    const bool own = key.second == serviceTypeOf(Program::Gridfire);
    game = {storage::oneLine((player.isEmpty() ? key.first : player).left(storage::kMaxNameLength)),
            own ? Program::Gridfire : Program::KNavalBattle,
            own ? storage::kGameNames.parse(valueIn(text, "game=").toStdString())
                : storage::GameKind::Battleship,
            address, fields[Port].value<quint16>()};
    emit changed();
}

} // namespace gridfire::net::nearby
