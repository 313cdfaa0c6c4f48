#include "net/nearby/advertisement.h"

#include <QNetworkInterface>
#include <QRandomGenerator>

#include <optional>
#include <utility>

namespace gridfire::net::nearby {
namespace {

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

} // namespace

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
        avahi_.callGroup(std::exchange(group_, {}), "Free", {}, [](const Answer&) {});
    avahi_.callServer("EntryGroupNew", {}, [this, attempt = ++attempt_](const Answer& reply) {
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
    avahi_.callGroup(group_, "AddService",
                     {*adapter, kAnyAvahiLink, 0U, serviceName(game_.name), dnsTypeOf(game_.service),
                      QString(), QString(), QVariant::fromValue(game_.port), QVariant::fromValue(text)},
                     [this, group = group_](const Answer& reply) {
                         if (reply.error.isEmpty())
                             avahi_.callGroup(group, "Commit", {}, [](const Answer&) {});
                         else if (reply.error == "org.freedesktop.Avahi.CollisionError")
                             publish();
                     });
}

} // namespace gridfire::net::nearby
