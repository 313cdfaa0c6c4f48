#pragma once

#include "net/relays/relay.h"

#include <map>
#include <memory>

namespace gridfire::net {

/// "wss://relay.example", in one spelling. Without a scheme, that one is meant.
std::optional<QString> parseRelay(const QString& text);
/// Whether a friend's invitation may propose it. A plain ws:// one has to be typed, unless it is on this
/// computer.
bool mayPropose(const QString& relay);

/// The relays that the player has agreed to. No other is ever dialled, and each only while a game uses it.
class Relays : public QObject {
    Q_OBJECT

public:
    explicit Relays(const Timing& timing = {}) : timing_(timing) {}

    void allowOnly(const QStringList& urls);
    /// The connection that all games share. Null unless it is allowed.
    std::shared_ptr<Relay> at(const QString& url);

signals:
    void changed();

private:
    Timing timing_;
    QStringList allowed_;
    std::map<QString, std::weak_ptr<Relay>> open_;
};

} // namespace gridfire::net
