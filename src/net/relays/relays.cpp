#include "net/relays/relays.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

namespace gridfire::net {

std::optional<QString> parseRelay(const QString& text)
{
    constexpr qsizetype kLongest = 100;
    const QUrl url((text.contains("://") ? "" : "wss://") + text.trimmed(), QUrl::StrictMode);
    // Encoded, so that no name can pass for another in the question that the player is asked.
    const QString spelt = url.toString(QUrl::FullyEncoded).remove(QRegularExpression("/+$"));
    if (!url.isValid() || (url.scheme() != "wss" && url.scheme() != "ws") || url.host().isEmpty() ||
        !url.userInfo().isEmpty() || url.hasFragment() || spelt.size() > kLongest)
        return std::nullopt;
    return spelt;
}

bool mayPropose(const QString& relay)
{
    const QUrl url(relay);
    return url.scheme() == "wss" || url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

void Relays::allowOnly(const QStringList& urls)
{
    if (std::exchange(allowed_, urls) != urls)
        emit changed();
}

std::shared_ptr<Relay> Relays::at(const QString& url)
{
    if (!allowed_.contains(url))
        return nullptr;
    auto relay = open_[url].lock();
    if (!relay)
        open_[url] = relay = std::make_shared<Relay>(url, timing_);
    return relay;
}

} // namespace gridfire::net
