#include "net/link.h"

#include <utility>

namespace gridfire::net {

Link::Link(storage::SavedLink saved, Seat seat, Introduction own, const Timing& timing)
    : NumberedPeer(std::move(saved), seat), own_(std::move(own)), timing_(timing)
{
}

void Link::close()
{
    hangUp();
    setState(LinkState::Closed);
}

void Link::refuse(const Failure& why)
{
    forgetUntaken();
    if (connection_ != nullptr)
        connection_->refuse(why);
}

void Link::sendSaved()
{
    if (connection_ == nullptr)
        return;
    for (const QByteArray& line : log().linesAfter(std::exchange(sentHere_, log().savedSent())))
        connection_->sendLine(line);
    if (const int got = log().receipt().got; std::exchange(acknowledgedHere_, got) != got)
        connection_->send(Ack{got});
}

Connection* Link::open(QSslSocket* socket)
{
    auto* connection = new Connection(socket, timing_, this);
    connection->send(Hello{own_, log().receipt()});
    return connection;
}

void Link::carryOn(Connection* connection, const Hello& hello)
{
    hangUp();
    if (const auto meeting = meet(hello); meeting != MessageLog::Meeting::InStep) {
        setState(state() == LinkState::Connected ? LinkState::Interrupted : state());
        // After a restart, the greetings of the next connection bring the two together.
        return meeting == MessageLog::Meeting::OutOfStep ? connection->refuse({Cause::OutOfStep})
                                                         : connection->drop();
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
    else if (numbered == nullptr || arrive(*numbered, line) == MessageLog::Arrival::Gap)
        connection_->refuse({Cause::BadMessage, QString("expected message %1").arg(log().expected())});
}

} // namespace gridfire::net
