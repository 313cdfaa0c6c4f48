#include "net/knavalbattle/stand_in/knavalbattle_stand_in.h"

#include "battleship/knavalbattle/wire.h"

#include <algorithm>

namespace gridfire::test {

namespace knavalbattle = net::knavalbattle;

quint16 KNavalBattleStandIn::host()
{
    server_.listen(QHostAddress::LocalHost);
    connect(&server_, &QTcpServer::newConnection, this, [this] { greet(server_.nextPendingConnection()); });
    return server_.serverPort();
}

void KNavalBattleStandIn::join(quint16 port)
{
    auto* socket = new QTcpSocket(this);
    socket->connectToHost(QHostAddress::LocalHost, port);
    greet(socket);
}

void KNavalBattleStandIn::greet(QTcpSocket* socket)
{
    socket_ = socket;
    connect(socket, &QTcpSocket::readyRead, this, [this] {
        reader_.feed(socket_->readAll());
        while (const auto message = reader_.next())
            receive(**message);
    });
    send(header);
    send(options);
    send(knavalbattle::Nickname{name});
}

void KNavalBattleStandIn::send(const Message& message)
{
    socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
    sendBytes("<!DOCTYPE kmessage>\n" + encode(message));
}

void KNavalBattleStandIn::receive(const Message& message)
{
    heard_.push_back(message);
    if (std::holds_alternative<knavalbattle::Nickname>(message))
        send(knavalbattle::FleetPlaced{});
    else if (std::holds_alternative<knavalbattle::FleetPlaced>(message) && server_.isListening())
        fire();
    else if (const auto* shot = std::get_if<knavalbattle::Fire>(&message))
        answer(shot->cell);
}

void KNavalBattleStandIn::answer(Cell cell)
{
    shotAt_.insert(cell);
    const auto sunk = [this](const battleship::Ship& ship) {
        return std::ranges::all_of(ship.cells(), [this](Cell deck) { return shotAt_.contains(deck); });
    };
    const auto ship = std::ranges::find_if(fleet, [cell](const auto& each) { return each.covers(cell); });
    const bool hit = ship != fleet.end();
    send(knavalbattle::Report{cell, hit, hit && sunk(*ship) ? std::optional(*ship) : std::nullopt});
    if (!std::ranges::all_of(fleet, sunk))
        fire();
}

void KNavalBattleStandIn::fire()
{
    if (targets.empty())
        return;
    send(knavalbattle::Fire{targets.front()});
    targets.pop_front();
}

} // namespace gridfire::test
