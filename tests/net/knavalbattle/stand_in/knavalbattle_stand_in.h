#pragma once

#include "battleship/knavalbattle/wire.h"
#include "battleship/rules/fleet.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <set>

namespace gridfire::test {

/// Plays as KNavalBattle does, on the loopback address: it places when it has the other side's name, fires at
/// whatever it is told to, known water included, and never says that it has won.
class KNavalBattleStandIn : public QObject {
public:
    using Message = net::knavalbattle::Message;

    /// Gives the port.
    quint16 host();
    void join(quint16 port);

    void send(const Message& message);
    void sendBytes(const QByteArray& bytes) { socket_->write(bytes); }
    void hangUp() { socket_->close(); }
    bool hungUpOn() const { return socket_ != nullptr && socket_->state() == QTcpSocket::UnconnectedState; }

    template <class Kind>
    std::vector<Kind> heard() const
    {
        std::vector<Kind> found;
        for (const Message& message : heard_) {
            if (const auto* each = std::get_if<Kind>(&message))
                found.push_back(*each);
        }
        return found;
    }

    QString name = "Kay";
    net::knavalbattle::Header header;
    net::knavalbattle::Options options{{10, 10}, {4, 3, 2, 1}, battleship::Contact::Apart};
    battleship::Fleet fleet = battleship::parseFleet("A1h4 A3v3 J9v2 E5h1").value();
    std::deque<Cell> targets; ///< One for each of its turns.

private:
    void greet(QTcpSocket* socket);
    void receive(const Message& message);
    void answer(Cell cell);
    void fire();

    QTcpServer server_;
    QTcpSocket* socket_ = nullptr;
    net::knavalbattle::Reader reader_;
    std::vector<Message> heard_;
    std::set<Cell> shotAt_;
};

} // namespace gridfire::test
