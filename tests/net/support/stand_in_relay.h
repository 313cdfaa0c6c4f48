#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QWebSocketServer>

#include <map>

namespace gridfire::test {

/// A Nostr relay on the loopback address, with the faults of real ones. It checks no signature.
class StandInRelay : public QWebSocketServer {
public:
    StandInRelay();

    QString url() const { return QString("ws://127.0.0.1:%1").arg(serverPort()); }
    /// Forgets every event, and hangs up.
    void restart();

    bool silent = false;
    bool stores = true;   ///< Otherwise it accepts an event and drops it.
    bool passesOn = true; ///< Otherwise it shows an event only when asked.
    QString refusal;      ///< Of every event, unless it is empty.

    int connections = 0;
    QList<QJsonObject> events; ///< All that it was sent.

private:
    void read(QWebSocket* client, const QJsonArray& frame);
    QJsonArray take(const QJsonObject& event);

    std::map<QWebSocket*, QJsonArray> requests_;
    std::map<QString, QJsonObject> stored_; ///< By author.
};

} // namespace gridfire::test
