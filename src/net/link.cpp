#include "net/link.h"

#include <algorithm>
#include <utility>

namespace gridfire::net {
namespace {

int countSent(const storage::Seating& seating)
{
    return seating.acknowledged + static_cast<int>(seating.unacknowledged.size());
}

} // namespace

Link::Link(storage::Seating seating, storage::Remote own, const Timing& timing)
    : seating_(std::move(seating)), own_(std::move(own)), timing_(timing), savedSent_(countSent(seating_)),
      savedReceived_(seating_.received)
{
}

void Link::close()
{
    hangUp();
    setState(LinkState::Closed);
}

void Link::send(const Message& message)
{
    seating_.unacknowledged << encodeFrame(Numbered{countSent(seating_) + 1, message});
}

std::optional<Message> Link::take()
{
    auto message = Peer::take();
    seating_.received += message ? 1 : 0;
    return message;
}

void Link::saved()
{
    savedSent_ = countSent(seating_);
    savedReceived_ = seating_.received;
    catchUp();
}

void Link::catchUp()
{
    if (wire_ == nullptr)
        return;
    for (toldSent_ = std::max(toldSent_, seating_.acknowledged); toldSent_ < savedSent_; ++toldSent_)
        wire_->sendLine(seating_.unacknowledged[toldSent_ - seating_.acknowledged]);
    if (std::exchange(toldReceived_, savedReceived_) != savedReceived_)
        wire_->send(Ack{savedReceived_});
}

Wire* Link::open(QSslSocket* socket)
{
    auto* wire = new Wire(socket, timing_, this);
    wire->send(Hello{own_, savedReceived_});
    return wire;
}

void Link::carryOn(Wire* wire, const Hello& hello)
{
    if (!acknowledge(hello.got))
        return wire->refuse({Cause::OutOfStep});
    hangUp();
    wire->disconnect(this);
    wire_ = wire;
    connect(wire, &Wire::heard, this, &Link::hear);
    connect(wire, &Wire::ended, this, [this](const std::optional<Failure>& why) {
        wire_ = nullptr;
        setState(LinkState::Interrupted);
        lost(why);
    });
    toldSent_ = toldReceived_ = 0;
    if (!std::exchange(seating_.codeSpent, true))
        emit seatingChanged();
    setState(LinkState::Connected);
    catchUp();
    if (!std::exchange(announced_, true))
        emit seated(hello.who);
    emit progressed();
}

void Link::hangUp()
{
    if (wire_ != nullptr)
        std::exchange(wire_, nullptr)->dismiss();
}

void Link::fail(const Failure& failure)
{
    close();
    QMetaObject::invokeMethod(
        this, [this, failure] { emit failed(failure); }, Qt::QueuedConnection);
}

void Link::hear(const Frame& frame)
{
    if (const auto* ack = std::get_if<Ack>(&frame)) {
        if (!acknowledge(ack->got))
            wire_->refuse({Cause::OutOfStep});
        else if (delivered())
            emit progressed();
        return;
    }
    const auto* numbered = std::get_if<Numbered>(&frame);
    const int next = seating_.received + untaken() + 1;
    if (numbered == nullptr || numbered->number > next)
        wire_->refuse({Cause::BadMessage, QString("expected message %1").arg(next)});
    else if (untaken() >= kMaxUntaken)
        wire_->refuse({Cause::BadMessage, "too many messages before the game has begun"});
    else if (numbered->number == next) // An earlier one is a repeat.
        deliver(numbered->message);
}

bool Link::acknowledge(int got)
{
    if (got < seating_.acknowledged || got > savedSent_)
        return false;
    seating_.unacknowledged.remove(0, got - std::exchange(seating_.acknowledged, got));
    return true;
}

} // namespace gridfire::net
