#include "war/network/war_remote.h"

#include "net/limits.h"
#include "war/rules/notation.h"

#include <algorithm>

namespace gridfire::control {
namespace {

using storage::Finding;

bool isChance(const war::Move& move)
{
    return std::holds_alternative<war::Chance>(move);
}

} // namespace

std::optional<Seat> WarRemote::surrendered() const
{
    const auto* surrender = moves().empty() ? nullptr : std::get_if<war::Surrender>(&moves().back());
    return surrender != nullptr ? std::optional(surrender->seat) : std::nullopt;
}

// As many as it takes to hold all of its own orders.
int WarRemote::movesKnownThere() const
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

void WarRemote::sendDue()
{
    if (fouled())
        return;
    if (!match_.game().canUndo())
        sendFirmOrders();
    if (ended()) {
        if (!std::exchange(network().progress.endSent, true))
            send(net::toMessage(net::Over{}));
    } else if (match_.game().awaitsChance() && !network().draws.shown) {
        send(chance().show());
    }
}

void WarRemote::sendFirmOrders()
{
    const int count = static_cast<int>(moves().size());
    int& shared = network().progress.movesShared;
    const bool gaveUp = shared < count && surrendered();
    const int orders = count - (gaveUp ? 1 : 0);
    for (; shared < orders; shared += net::kMaxMovesPerMessage) {
        const int end = std::min(orders, shared + net::kMaxMovesPerMessage);
        send(net::toMessage(net::Orders{{moves().begin() + shared, moves().begin() + end}}));
    }
    if (gaveUp)
        send(net::Surrender{orders});
    shared = count;
}

void WarRemote::receiveMove(const net::Message& message)
{
    const auto move = net::readWarMessage(message);
    const auto* orders = move ? std::get_if<net::Orders>(&*move) : nullptr;
    const auto* number = std::get_if<net::Number>(&message);
    if (ended()) { // Anything else has crossed a surrender.
        if (move && orders == nullptr)
            network().fairPlay.finding = Finding::Verified;
    } else if (orders != nullptr) {
        takeOrders(*orders);
    } else if (number != nullptr && match_.game().awaitsChance()) {
        takeLuck(*number);
    } else {
        callFoul(Finding::OutOfTurn);
    }
}

void WarRemote::takeOrders(const net::Orders& orders)
{
    for (const war::Move& move : orders.moves) {
        if (!match_.awaits(remote()))
            return callFoul(Finding::OutOfTurn, toText(move));
        if (std::holds_alternative<war::Surrender>(move) || whyIllegal(match_.game().observe(remote()), move))
            return callFoul(Finding::IllegalMove, toText(move));
        play(move);
    }
}

void WarRemote::takeLuck(const net::Number& number)
{
    const auto luck = chance().take(number);
    if (!luck)
        return callFoul(Finding::FalseNumber);
    play(war::drawChance(*luck, match_.game().round(), match_.game().state().extras));
}

void WarRemote::play(const war::Move& move)
{
    network().progress.movesShared = static_cast<int>(moves().size()) + 1;
    match_.play(move, [](const war::Events&) {});
}

LaterRecord WarRemote::share()
{
    storage::GameProgress& progress = network().progress;
    progress.endSent = false;
    LaterRecord later{.position = net::Position{}};
    for (int index = 0; index < progress.movesShared; ++index)
        later.moves << storage::toQString(toText(moves()[index]));
    return later;
}

std::optional<storage::Record> WarRemote::catchUpWith(const LaterRecord& later) const
{
    war::Game game(match_.game().setup());
    for (const QString& text : later.moves) {
        const auto move = war::parseMove(text.toStdString());
        if (!move || !game.apply(*move))
            return std::nullopt;
    }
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

} // namespace gridfire::control
