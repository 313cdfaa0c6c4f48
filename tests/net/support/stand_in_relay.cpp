#include "net/support/stand_in_relay.h"

#include <QJsonDocument>
#include <QWebSocket>

#include <algorithm>

namespace gridfire::test {
namespace {

void sendFrame(QWebSocket* client, const QJsonArray& frame)
{
    client->sendTextMessage(QString::fromUtf8(QJsonDocument(frame).toJson(QJsonDocument::Compact)));
}

void showIfWanted(QWebSocket* client, const QJsonArray& request, const QJsonObject& event)
{
    const auto wants = [&event](const QJsonValue& filter) {
        return filter["authors"].toArray().contains(event["pubkey"]) ||
               filter["#d"].toArray().contains(event["tags"][0][1]);
    };
    if (std::any_of(request.begin(), request.end(), wants))
        sendFrame(client, {"EVENT", request[1], event});
}

} // namespace

StandInRelay::StandInRelay() : QWebSocketServer({}, NonSecureMode)
{
    listen(QHostAddress::LocalHost);
    connect(this, &QWebSocketServer::newConnection, this, [this] {
        QWebSocket* client = nextPendingConnection();
        client->setParent(this);
        ++connections;
        requests_[client] = {};
        connect(client, &QWebSocket::textMessageReceived, this, [this, client](const QString& text) {
            if (!silent)
                read(client, QJsonDocument::fromJson(text.toUtf8()).array());
        });
    });
}

void StandInRelay::restart()
{
    stored_.clear();
    for (const auto& [client, request] : std::exchange(requests_, {}))
        client->abort();
}

void StandInRelay::read(QWebSocket* client, const QJsonArray& frame)
{
    if (frame[0] == "EVENT")
        sendFrame(client, take(frame[1].toObject()));
    if (frame[0] != "REQ")
        return;
    requests_[client] = frame;
    for (const auto& [author, event] : stored_)
        showIfWanted(client, frame, event);
    sendFrame(client, {"EOSE", frame[1]});
}

QJsonArray StandInRelay::take(const QJsonObject& event)
{
    events << event;
    if (!refusal.isEmpty() || !stores)
        return {"OK", event["id"], refusal.isEmpty(), refusal};
    QJsonObject& latest = stored_[event["pubkey"].toString()];
    if (latest.value("created_at").toInteger() >= event["created_at"].toInteger())
        return {"OK", event["id"], true, "duplicate: have a later one"};
    latest = event;
    for (const auto& [client, request] : requests_) {
        if (passesOn)
            showIfWanted(client, request, event);
    }
    return {"OK", event["id"], true, ""};
}

} // namespace gridfire::test
