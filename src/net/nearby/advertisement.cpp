#include "net/nearby/advertisement.h"

#include "record/text.h"

#include <QDBusObjectPath>
#include <QDBusReply>
#include <QNetworkInterface>
#include <QRandomGenerator>

namespace gridfire::net::nearby {
namespace {

/// A DNS label of at most 63 bytes. The number keeps two players of one name apart.
QString serviceName(const QString& player)
{
    constexpr qsizetype kMostCharacters = 14;
    return QString("%1 %2").arg(storage::oneLine(player.left(kMostCharacters)),
                                QString::number(QRandomGenerator::global()->bounded(1000, 10000)));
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

} // namespace

Advertisement::Advertisement(Game game) : game_(std::move(game))
{
    avahi_.callServer("EntryGroupNew", {}, [this](const QDBusMessage& reply) {
        if (const QDBusReply<QDBusObjectPath> group(reply); group.isValid())
            addTo(group.value().path());
    });
}

void Advertisement::addTo(const QString& group)
{
    const auto adapter = interfaceWith(QHostAddress(game_.address));
    if (!adapter)
        return;
    QByteArrayList text{"name=" + game_.name.toUtf8()};
    if (game_.kind)
        text << "game=" + storage::toQString(storage::kGameNames[*game_.kind]).toUtf8();
    avahi_.callGroup(group, "AddService",
                     {*adapter, kAnyAvahiLink, 0U, serviceName(game_.name), serviceTypeOf(game_.program),
                      QString(), QString(), QVariant::fromValue(game_.port), QVariant::fromValue(text)},
                     [this, group](const QDBusMessage& reply) {
                         if (reply.type() == QDBusMessage::ReplyMessage)
                             avahi_.callGroup(group, "Commit", {}, [](const QDBusMessage&) {});
                     });
}

} // namespace gridfire::net::nearby
