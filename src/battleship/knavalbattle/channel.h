#pragma once

#include "battleship/knavalbattle/wire/reader.h"
#include "net/failure.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

class QTcpSocket;

namespace gridfire::net::knavalbattle {

/// One connection, as messages. It may be deleted later, but not at once, in answer to its signals.
class Channel : public QObject {
    Q_OBJECT

public:
    /// Takes the socket over, connected or not yet.
    Channel(QTcpSocket* socket, QObject* parent);

    void send(const Message& message);

    /// Sends what is waiting. No signal follows.
    void close();

signals:
    void received(const gridfire::net::knavalbattle::Message& message);

    /// LinkLost, or BadMessage. The channel is closed.
    void broke(const gridfire::net::Failure& failure);

private:
    void read();
    void fail(const Failure& failure);

    QTcpSocket* socket_;
    Reader reader_;
    QTimer nudge_;
    QElapsedTimer second_;
    int messagesThisSecond_ = 0;
    bool closed_ = false;
};

} // namespace gridfire::net::knavalbattle
