#include "control/session/opening.h"

#include "battleship/record/body.h"
#include "control/session/draws.h"
#include "war/record/body.h"

namespace gridfire::control {

void speakInOpening(storage::Record& record, net::Peer& peer)
{
    storage::Exchange& exchange = record.network->exchange;
    if (peer.protocol() != storage::Protocol::Gridfire) {
        exchange.begun = true;
        return;
    }
    if (exchange.luckSecret.isEmpty())
        peer.send(commitToNumbers(record));
    if (exchange.theirNumberDigest.isEmpty())
        return;
    if (exchange.tossDue && !exchange.numberShown)
        peer.send(showNumber(record));
    exchange.begun = !exchange.tossDue;
}

std::optional<storage::Finding> hearInOpening(const net::Message& message, storage::Record& record)
{
    storage::Exchange& exchange = record.network->exchange;
    if (const auto* commit = std::get_if<net::Commit>(&message);
        commit != nullptr && exchange.theirNumberDigest.isEmpty()) {
        exchange.theirNumberDigest = commit->digest;
        return std::nullopt;
    }
    const auto* number = std::get_if<net::Number>(&message);
    if (number == nullptr || !exchange.numberShown)
        return storage::Finding::OutOfTurn;
    const auto toss = takeNumber(record, *number);
    if (!toss)
        return storage::Finding::FalseNumber;
    Seat& starter = record.kind() == storage::kWar ? record.body.as<storage::WarBody>().setup.starter
                                                   : record.body.as<storage::BattleshipBody>().starter;
    starter = static_cast<std::uint64_t>(*toss) % 2 == 0 ? net::kHostSeat : net::kGuestSeat;
    exchange.tossDue = false;
    return std::nullopt;
}

} // namespace gridfire::control
