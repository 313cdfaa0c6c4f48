#include "control/session/remote_driver.h"

namespace gridfire::control {

bool RemoteDriver::ended() const
{
    return match_.over() || network().bothSurrendered || fouled();
}

std::optional<storage::Record> RemoteDriver::receive(const net::Message& message)
{
    if (fouled())
        return std::nullopt;
    if (const auto* surrender = std::get_if<net::Surrender>(&message); surrender != nullptr && maySurrender())
        return receiveSurrender(surrender->after);
    receiveMove(message);
    return std::nullopt;
}

// The earlier surrender loses, and what followed it here never happened for the other side.
std::optional<storage::Record> RemoteDriver::receiveSurrender(int after)
{
    if (network().bothSurrendered || surrendered() == remote())
        return std::nullopt;
    const bool alsoHere = surrendered() == own();
    const int played = match_.record().moveCount() - (alsoHere ? 1 : 0);
    const bool crossed = after < played && after >= movesKnownThere();
    int& shared = network().progress.movesShared;
    if (crossed) {
        shared = after + 1;
        return match_.cutBack(after, remote());
    }
    if (alsoHere && after == played) {
        shared = after;
        network().bothSurrendered = true;
        return match_.cutBack(after, std::nullopt);
    }
    if (!ended()) {
        shared = played + 1;
        match_.surrender(remote());
    }
    shared = std::min(shared, match_.record().moveCount());
    return std::nullopt;
}

void RemoteDriver::callFoul(storage::Finding finding, const std::string& said)
{
    network().fairPlay = {finding, match_.record().moveCount() + 1, storage::toQString(said)};
    match_.surrender(remote());
    send(net::Foul{finding});
}

} // namespace gridfire::control
