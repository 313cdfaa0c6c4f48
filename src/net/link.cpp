#include "net/link.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTcpServer>

namespace gridfire::net {

constexpr int kMaxSilentPings = 3;
/// Under half the limit, since the other side's seconds do not start when ours do.
constexpr int kOwnLinesPerSecond = kMaxLinesPerSecond * 2 / 5;
constexpr int kMaxUnsentLines = 10 * kMaxLinesPerSecond;
constexpr qint64 kMaxUnsentBytes = 64 * kMaxLineBytes;

std::optional<Failure> listenAt(QTcpServer& server, const Address& place)
{
    const QHostAddress address = place.host.isEmpty() ? QHostAddress::Any : QHostAddress(place.host);
    if (address.isNull())
        return Failure{Cause::CannotListen, place.host + " is not an IP address"};
    server.setProxy(QNetworkProxy::NoProxy);
    if (server.listen(address, place.port))
        return std::nullopt;
    return server.serverError() == QAbstractSocket::AddressInUseError
               ? Failure{Cause::PortTaken, QString::number(place.port)}
               : Failure{Cause::CannotListen, server.errorString()};
}

Connection::Connection(QSslSocket* socket, const Timing& timing, QObject* parent)
    : QObject(parent), socket_(socket)
{
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // Queued, since writing to the socket can emit either.
    connect(socket, &QSslSocket::readyRead, this, &Connection::read, Qt::QueuedConnection);
    const auto finish = [this] {
        read();
        end();
    };
    connect(socket, &QSslSocket::disconnected, this, finish, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &Connection::read, Qt::QueuedConnection);

    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &Connection::write);
    pings_.callOnTimeout(this, &Connection::tick);
    pings_.start(timing.ping);
    QTimer::singleShot(timing.handshake, this, [this] {
        if (!greeted_)
            end();
    });
}

void Connection::sendLine(const QByteArray& line)
{
    unwritten_ << line + '\n';
    write();
}

void Connection::write()
{
    if (!open_ || socket_->state() != QAbstractSocket::ConnectedState)
        return;
    while (!unwritten_.isEmpty() && outgoing_.admits(kOwnLinesPerSecond))
        socket_->write(unwritten_.takeFirst());
    socket_->flush();
    if (!unwritten_.isEmpty())
        pause_.start(std::chrono::milliseconds(100));
}

void Connection::read()
{
    if (!open_ || !socket_->isReadable())
        return;
    unread_ += socket_->readAll();
    while (open_) {
        const qsizetype length = unread_.indexOf('\n');
        if ((length < 0 ? unread_.size() : length) > kMaxLineBytes)
            return refuse({Cause::BadMessage, QString("a line is longer than %1 bytes").arg(kMaxLineBytes)});
        if (length < 0)
            return;
        const QByteArray line = unread_.left(length);
        unread_.remove(0, length + 1);
        receive(line);
    }
}

void Connection::receive(const QByteArray& line)
{
    if (!incoming_.admits(kMaxLinesPerSecond))
        return refuse({Cause::BadMessage, QString("more than %1 lines in a second").arg(kMaxLinesPerSecond)});
    silentPings_ = 0;
    const auto frame = decodeFrame(line);
    if (!frame)
        return refuse(frame.error());
    if (const auto* refusal = std::get_if<Refuse>(&*frame))
        return end(refusal->why);
    const auto* hello = std::get_if<Hello>(&*frame);
    if (std::exchange(greeted_, true) == (hello != nullptr))
        return refuse({Cause::BadMessage, "hello must come first, and once"});
    if (hello != nullptr)
        emit greeted(*hello);
    else if (!std::holds_alternative<Ping>(*frame))
        emit received(*frame, line);
}

void Connection::tick()
{
    const bool clogged =
        socket_->encryptedBytesToWrite() > kMaxUnsentBytes || unwritten_.size() > kMaxUnsentLines;
    if (++silentPings_ > kMaxSilentPings || clogged)
        end();
    else
        send(Ping{});
}

void Connection::refuse(const Failure& why)
{
    unwritten_.clear();
    outgoing_ = {};
    send(Refuse{why});
    end(why);
}

void Connection::end(const std::optional<Failure>& why)
{
    if (!open_)
        return;
    dismiss();
    emit ended(why);
}

void Connection::dismiss()
{
    if (!std::exchange(open_, false))
        return;
    pings_.stop();
    socket_->disconnectFromHost();
    deleteLater();
}

Link::Link(storage::SavedLink saved, Seat seat, Introduction own, const Timing& timing)
    : NumberedPeer(std::move(saved), seat, std::move(own)), timing_(timing)
{
}

void Link::close()
{
    hangUp();
    setState(LinkState::Closed);
}

void Link::refuse(const Failure& why)
{
    forgetQueued();
    if (connection_ != nullptr)
        connection_->refuse(why);
}

void Link::sendSaved()
{
    if (connection_ == nullptr)
        return;
    for (const QByteArray& line : linesAfter(std::exchange(sentHere_, savedSent())))
        connection_->sendLine(line);
    if (const int got = receipt().got; std::exchange(acknowledgedHere_, got) != got)
        connection_->send(Ack{got});
}

Connection* Link::open(QSslSocket* socket)
{
    auto* connection = new Connection(socket, timing_, this);
    connection->send(Hello{introduction(), receipt()});
    return connection;
}

void Link::carryOn(Connection* connection, const Hello& hello)
{
    hangUp();
    if (const auto meeting = meet(hello); meeting != Meeting::InStep) {
        setState(state() == LinkState::Connected ? LinkState::Interrupted : state());
        // After a restart, the greetings of the next connection bring the two together.
        return meeting == Meeting::OutOfStep ? connection->refuse({Cause::OutOfStep}) : connection->end();
    }
    connection->disconnect(this);
    connection_ = connection;
    connect(connection, &Connection::received, this, &Link::receive);
    connect(connection, &Connection::ended, this, [this](const std::optional<Failure>& why) {
        connection_ = nullptr;
        setState(LinkState::Interrupted);
        lost(why);
    });
    sentHere_ = acknowledgedHere_ = 0;
    link().codeSpent = true;
    setState(LinkState::Connected);
    sendSaved();
    emit seated(hello.from.who);
}

void Link::hangUp()
{
    if (connection_ != nullptr)
        std::exchange(connection_, nullptr)->dismiss();
}

void Link::fail(const Failure& failure)
{
    close();
    QMetaObject::invokeMethod(
        this, [this, failure] { emit failed(failure); }, Qt::QueuedConnection);
}

void Link::receive(const Frame& frame, const QByteArray& line)
{
    if (const auto* ack = std::get_if<Ack>(&frame)) {
        if (!acknowledge(ack->got))
            connection_->refuse({Cause::OutOfStep});
        return;
    }
    const auto* numbered = std::get_if<Numbered>(&frame);
    if (untaken() >= kMaxUntaken)
        connection_->refuse({Cause::BadMessage, "too many messages before the game has begun"});
    else if (numbered == nullptr || !arrive(*numbered, line))
        connection_->refuse({Cause::BadMessage, QString("expected message %1").arg(expected())});
}

} // namespace gridfire::net
