#include "net/peer.h"

namespace gridfire::net {

Message Peer::take()
{
    Message message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
}

void Peer::refuse(const Failure& why)
{
    forgetUntaken();
    close();
    emit failed(why);
}

void Peer::setState(LinkState state)
{
    if (std::exchange(state_, state) != state)
        emit stateChanged();
}

void Peer::deliver(Message message)
{
    inbox_.push_back(std::move(message));
    emit progressed();
}

} // namespace gridfire::net
