#include "battleship/knavalbattle/channel.h"

#include "battleship/knavalbattle/wire/writer.h"
#include "net/limits.h"

#include <QTcpSocket>

namespace gridfire::net::knavalbattle {
namespace {

QString describe(StreamFault fault)
{
    switch (fault) {
    case StreamFault::TooLong: return "a message is too long";
    case StreamFault::NotXml: return "a message is not KNavalBattle's XML";
    case StreamFault::BadField: break;
    }
    return "a message has a missing or wrong field";
}

} // namespace

Channel::Channel(QTcpSocket* socket, QObject* parent) : QObject(parent), socket_(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(kMaxMessageBytes);
    connect(socket, &QTcpSocket::readyRead, this, &Channel::read);
    connect(
        socket, &QTcpSocket::errorOccurred, this, [this] { fail({Cause::LinkLost}); }, Qt::QueuedConnection);
    // After a long read, or while a dialog is open, it looks at what it has only when another byte comes.
    nudge_.callOnTimeout(this, [this] {
        if (socket_->state() == QTcpSocket::ConnectedState && socket_->bytesToWrite() == 0)
            socket_->write("\n");
    });
    nudge_.start(std::chrono::seconds(1));
    second_.start();
}

void Channel::send(const Message& message)
{
    if (closed_ || !socket_->isWritable())
        return;
    socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
    socket_->write(encode(message));
}

void Channel::close()
{
    if (std::exchange(closed_, true))
        return;
    nudge_.stop();
    socket_->flush();
    socket_->close();
}

void Channel::read()
{
    reader_.feed(socket_->readAll());
    while (!closed_) {
        const auto message = reader_.next();
        if (!message)
            return;
        if (second_.hasExpired(1000)) {
            second_.start();
            messagesThisSecond_ = 0;
        }
        if (!*message)
            fail({Cause::BadMessage, describe(message->error())});
        else if (++messagesThisSecond_ > kMaxLinesPerSecond)
            fail({Cause::BadMessage, "too many messages in a second"});
        else
            emit received(**message);
    }
}

void Channel::fail(const Failure& failure)
{
    if (closed_)
        return;
    close();
    emit broke(failure);
}

} // namespace gridfire::net::knavalbattle
