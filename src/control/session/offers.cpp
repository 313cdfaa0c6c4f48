#include "control/session/offers.h"

#include "control/session/remote_driver.h"
#include "net/tls.h"

namespace gridfire::control {

bool isPlayable(const net::Offer& offer)
{
    try {
        return offer.kind->networkRules() != nullptr && offer.kind->networkRules()->isPlayable(offer);
    } catch (const storage::ReadError&) {
        return false;
    }
}

std::optional<net::Failure> faultIn(const net::Message& message, storage::GameKind played,
                                    const net::Abilities& from)
{
    const auto* proposal = std::get_if<net::Propose>(&message);
    if (proposal != nullptr && (proposal->offer.kind != played || !isPlayable(proposal->offer)))
        return net::Failure{net::Cause::UnplayableRules};
    const auto* move = std::get_if<net::GameMessage>(&message);
    if (move == nullptr)
        return std::nullopt;
    try {
        for (const storage::GameKind kind : storage::allGames()) {
            if (kind->networkRules() != nullptr && kind->networkRules()->reads(*move, from))
                return std::nullopt;
        }
        storage::Field::exact(move->json)["type"].reject("a known type");
    } catch (const storage::ReadError& error) {
        return net::Failure{net::Cause::BadMessage, describe(error)};
    }
}

net::Introduction introduce(const storage::Occupant& occupant)
{
    const QString name =
        isComputer(occupant) ? storage::toQString(keywordOf(occupant)) : storage::plainName(nameOf(occupant));
    net::Introduction own{
        .who = {net::splitBetweenCharacters(name, storage::kMaxNameLength).value(0), isComputer(occupant)},
        .features = {net::kRecoverFeature, net::kProposeFeature}};
    for (const storage::GameKind kind : storage::allGames()) {
        if (const NetworkRules* rules = kind->networkRules()) {
            own.revisions[storage::toQString(kind->name())] = rules->revision();
            own.features += rules->features();
        }
    }
    return own;
}

storage::Record newRecord(const net::Offer& offer, const storage::Seats& seats, storage::Protocol protocol)
{
    storage::Record record{
        .header = storage::newHeader(offer.mapSeed),
        .seats = seats,
        .network = storage::NetworkGame{.protocol = protocol,
                                        .assistance = offer.assistance,
                                        .stage = storage::Stage::Inviting,
                                        .draws = {.secret = net::newSecret(), .tossDue = !offer.starter}}};
    record.header.id = offer.game;
    record.header.seatSeeds[viewingSeat(seats)] = storage::newSeed();
    offer.kind->networkRules()->setUp(record, offer, offer.starter.value_or(net::kHostSeat));
    return record;
}

net::Offer offerOf(const storage::Record& record)
{
    const storage::Occupant& host = record.seats[net::kHostSeat];
    net::Offer offer = record.kind()->networkRules()->offerOf(record);
    offer.game = record.header.id;
    offer.host = isRemote(host) ? std::get<storage::Remote>(host) : introduce(host).who;
    offer.mapSeed = record.header.seed;
    offer.assistance = record.network->assistance;
    if (record.network->draws.tossDue)
        offer.starter.reset();
    return offer;
}

net::Offer rematchOffer(const storage::Record& record)
{
    net::Offer offer = offerOf(record);
    offer.game = QUuid::createUuidV5(record.header.id, QByteArray("rematch"));
    offer.starter = opponentOf(offer.starter.value());
    return offer;
}

} // namespace gridfire::control
