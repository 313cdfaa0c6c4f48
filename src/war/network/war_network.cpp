#include "war/network/war_network.h"

#include "net/limits.h"
#include "war/maps/drawing.h"
#include "war/play/war_match.h"
#include "war/rules/notation.h"

namespace gridfire::control {
namespace {

using storage::Finding;

constexpr auto kFrontlineFeature = "frontline-2";
constexpr auto kTerrainFeature = "water-and-roads";
constexpr auto kMapFeature = "map";

/// "orders", or "over", which each side sends once the war is over. The readers throw storage::ReadError.
std::string typeIn(const net::GameMessage& message)
{
    return storage::Field::exact(message.json)["type"].text();
}

std::vector<war::Move> ordersIn(const net::GameMessage& message)
{
    return net::readEach(storage::Field::exact(message.json)["moves"], net::kMaxMovesPerMessage,
                         war::parseMove, "an order such as move B1 C3");
}

class WarRemote : public RemoteDriver {
public:
    WarRemote(WarMatch& match, const RemoteSeat& seat) : RemoteDriver(match, seat), match_(match) {}

    bool ended() const override { return RemoteDriver::ended() || match_.drawn(); }
    /// Each order and each number was checked as it came.
    Finding findingWithoutProof() const override { return Finding::Verified; }

    void sendDue() override
    {
        if (fouled())
            return;
        if (!match_.game().canUndo())
            sendFirmOrders();
        if (ended()) {
            if (!std::exchange(network().progress.endSent, true))
                send(net::GameMessage{{{"type", "over"}}});
        } else if (match_.game().awaitsChance() && !network().draws.shown) {
            send(chance().show());
        }
    }

    LaterRecord share() override
    {
        network().progress.endSent = false;
        LaterRecord later{.position = net::Position{}};
        for (int index = 0; index < network().progress.movesShared; ++index)
            later.moves << storage::toQString(toText(moves()[index]));
        return later;
    }

    std::optional<storage::Record> catchUpWith(const LaterRecord& later) const override
    {
        war::Game game(match_.game().setup());
        for (const QString& text : later.moves) {
            const auto move = war::parseMove(text.toStdString());
            if (!move || !game.apply(*move))
                return std::nullopt;
        }
        const auto isChance = [](const war::Move& move) { return std::holds_alternative<war::Chance>(move); };
        // The other side can take back neither its own moves nor the luck.
        const auto [mine, theirs] = std::ranges::mismatch(moves(), game.moves());
        const auto needed = surrendered() == remote() ? std::ssize(moves()) : movesKnownThere();
        const bool otherLuck =
            mine != moves().end() && theirs != game.moves().end() && isChance(*mine) && isChance(*theirs);
        const auto moreDraws =
            std::ranges::count_if(game.moves(), isChance) - std::ranges::count_if(moves(), isChance);
        if (mine - moves().begin() < needed || otherLuck ||
            later.position.value().draws - network().draws.count != moreDraws)
            return std::nullopt;

        storage::Record record = match_.record();
        record.kind()->rewind(record, 0);
        record.body.as<storage::WarBody>().moves = game.moves();
        record.network->progress = {.movesShared = record.moveCount()};
        return record;
    }

private:
    const std::vector<war::Move>& moves() const { return match_.game().moves(); }

    std::optional<Seat> surrendered() const override
    {
        const auto* surrender = moves().empty() ? nullptr : std::get_if<war::Surrender>(&moves().back());
        return surrender != nullptr ? std::optional(surrender->seat) : std::nullopt;
    }

    // As many as it takes to hold all of its own orders.
    int movesKnownThere() const override
    {
        war::Game game(match_.game().setup());
        int through = 0;
        for (const war::Move& move : moves()) {
            const bool theirs = game.toMove() == remote() && !std::holds_alternative<war::Surrender>(move);
            if (game.apply(move) && theirs)
                through = static_cast<int>(game.moves().size());
        }
        return through;
    }

    // Orders are sent once they can no longer be undone.
    void sendFirmOrders()
    {
        const int count = static_cast<int>(moves().size());
        int& shared = network().progress.movesShared;
        const bool gaveUp = shared < count && surrendered();
        const int orders = count - (gaveUp ? 1 : 0);
        for (; shared < orders; shared += net::kMaxMovesPerMessage) {
            const int end = std::min(orders, shared + net::kMaxMovesPerMessage);
            const std::vector batch(moves().begin() + shared, moves().begin() + end);
            send(net::GameMessage{{{"type", "orders"}, {"moves", net::writeEach(batch, war::toText)}}});
        }
        if (gaveUp)
            send(net::Surrender{orders});
        shared = count;
    }

    void receiveMove(const net::Message& message) override
    {
        const auto* own = std::get_if<net::GameMessage>(&message);
        const auto* number = std::get_if<net::Number>(&message);
        if (ended()) { // Anything else has crossed a surrender.
            if (own != nullptr && typeIn(*own) == "over")
                network().fairPlay.finding = Finding::Verified;
        } else if (own != nullptr && typeIn(*own) == "orders") {
            takeOrders(ordersIn(*own));
        } else if (number == nullptr || !match_.game().awaitsChance()) {
            callFoul(Finding::OutOfTurn);
        } else if (const auto luck = chance().take(*number)) {
            play(war::drawChance(*luck, match_.game().round(), match_.game().state().extras));
        } else {
            callFoul(Finding::FalseNumber);
        }
    }

    void takeOrders(const std::vector<war::Move>& orders)
    {
        for (const war::Move& move : orders) {
            if (!match_.awaits(remote()))
                return callFoul(Finding::OutOfTurn, toText(move));
            if (std::holds_alternative<war::Surrender>(move) ||
                whyIllegal(match_.game().observe(remote()), move))
                return callFoul(Finding::IllegalMove, toText(move));
            play(move);
        }
    }

    void play(const war::Move& move)
    {
        network().progress.movesShared = static_cast<int>(moves().size()) + 1;
        match_.play(move, [](const war::Events&) {});
    }

    WarMatch& match_;
};

class WarNetworkRules : public NetworkRules {
public:
    // The first, so that a friend with no later one can still play what both know.
    int revision() const override { return war::kStandardRules.revision; }
    QStringList features() const override { return {kFrontlineFeature, kTerrainFeature, kMapFeature}; }

    bool reads(const net::GameMessage& message, const net::Abilities& /*from*/) const override
    {
        return typeIn(message) == "over" || (typeIn(message) == "orders" && !ordersIn(message).empty());
    }

    bool isPlayable(const net::Offer& offer) const override
    {
        const storage::WarBody start = warStartOf(offer);
        if (start.notes) // The guest is shown all of it.
            return !start.notes->mission;
        // Otherwise only the rule set's name, so the numbers have to be the ones that go by it.
        const war::Rules& rules = start.setup.rules;
        return start.drawnMap
                   ? isPlain(mapOf(start))
                   : rules == war::rulesOf(rules.name, rules.revision) && start.setup.map.layout.symmetric;
    }

    void setUp(storage::Record& record, const net::Offer& offer, Seat starter) const override
    {
        storage::WarBody body = warStartOf(offer);
        body.setup = startedBy(body.setup, starter);
        record.body = body;
    }

    net::Offer offerOf(const storage::Record& record) const override
    {
        const auto& body = record.body.as<storage::WarBody>();
        const war::Setup& setup = body.setup;
        net::Offer offer{.kind = storage::kWar, .rules = writeStart(body), .starter = setup.starter};
        if (body.notes || body.drawnMap)
            offer.features << kMapFeature;
        if (setup.rules.revision == war::kFrontlineRules.revision)
            offer.features << kFrontlineFeature;
        if (!(setup.map.water() | setup.map.fast()).empty())
            offer.features << kTerrainFeature;
        return offer;
    }

    std::unique_ptr<RemoteDriver> makeDriver(Match& match, const RemoteSeat& seat) const override
    {
        return std::make_unique<WarRemote>(static_cast<WarMatch&>(match), seat);
    }
};

} // namespace

const NetworkRules& warNetworkRules()
{
    static const WarNetworkRules rules;
    return rules;
}

net::Offer newOffer(const WarOptions& options, bool assistance)
{
    const storage::Record local = newRecord(options);
    net::Offer offer = warNetworkRules().offerOf(local);
    offer.game = local.header.id;
    if (options.starter == Starter::Toss)
        offer.starter.reset();
    offer.mapSeed = local.header.seed;
    offer.assistance = assistance;
    return offer;
}

storage::WarBody warStartOf(const net::Offer& offer)
{
    QJsonObject game = offer.rules;
    game["moves"] = QJsonArray(); // Or it would read as a map's file.
    return storage::readStart(storage::Field::exact(game));
}

} // namespace gridfire::control
