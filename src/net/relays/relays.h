#pragma once

#include "net/failure.h"
#include "net/limits.h"
#include "net/relays/event.h"

#include <map>
#include <memory>

class QWebSocket;

namespace gridfire::net {

/// One connection to one relay, with one subscription for all games. It redials for as long as it lives, and
/// asks again now and then, since a relay may fall silent, forget, or answer from a stale cache.
class Relay : public QObject {
    Q_OBJECT

public:
    /// It dials from the event loop.
    Relay(QString url, const Timing& timing);
    ~Relay() override;

    const QString& url() const { return url_; }
    const Timing& timing() const { return timing_; }
    /// From a failure until it answers again.
    const std::optional<Failure>& trouble() const { return trouble_; }

    /// The interest of the games has changed.
    void askSoon();
    /// Asks more often for a while, since not every relay passes an event on unasked.
    void expectAnswer();
    /// Only between listed() and lost().
    void publish(const Event& event);

signals:
    /// Each game adds what it wants to hear of.
    void asking(gridfire::net::Interest& interest);
    void found(const gridfire::net::Event& event);
    /// All that is stored has been found.
    void listed();
    void judged(const gridfire::net::Verdict& verdict);
    void lost();

private:
    void dial();
    void ask();
    void read(const QString& text);
    void hangUp(const Failure& why);

    QString url_;
    Timing timing_;
    QWebSocket* socket_ = nullptr;
    int asked_ = 0;  ///< Names the subscription. Some relays ignore one that repeats a name.
    int frames_ = 0; ///< Since it was made.
    std::optional<Failure> trouble_;
    Backoff redial_;
    Backoff askAgain_;
    QTimer silence_;
};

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
