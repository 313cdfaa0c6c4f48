#include "war/play/war_remote.h"

#include "control/session/draws.h"
#include "net/limits.h"
#include "war/rules/notation.h"

#include <algorithm>

namespace gridfire::control {
namespace {

using storage::Finding;

/// How many moves it takes to hold all of that seat's orders.
int movesThroughLastOrderOf(Seat seat, const storage::WarBody& body)
{
    war::Game game(body.setup);
    int through = 0;
    for (const war::Move& move : body.moves) {
        const bool theirs = game.toMove() == seat && !std::holds_alternative<war::Surrender>(move);
        if (game.apply(move) && theirs)
            through = static_cast<int>(game.moves().size());
    }
    return through;
}

} // namespace

void WarRemote::speak(storage::Record& record)
{
    if (match_.calledOff())
        return;
    if (!match_.game().canUndo())
        sendFirmOrders(record);
    if (ended()) {
        record.network->fairPlay.finding = Finding::Verified;
        if (!std::exchange(record.network->exchange.endTold, true))
            send(net::Over{});
    } else if (match_.game().awaitsChance() && !record.network->exchange.numberShown) {
        send(showNumber(record));
    }
}

void WarRemote::sendFirmOrders(storage::Record& record)
{
    const std::vector<war::Move>& moves = record.body.as<storage::WarBody>().moves;
    int& shared = record.network->exchange.movesShared;
    const bool gaveUp = shared < std::ssize(moves) && std::holds_alternative<war::Surrender>(moves.back());
    const int orders = record.moveCount() - (gaveUp ? 1 : 0);
    for (; shared < orders; shared += net::kMaxOrdersPerMessage)
        send(net::Orders{
            {moves.begin() + shared, moves.begin() + std::min(orders, shared + net::kMaxOrdersPerMessage)}});
    if (gaveUp)
        send(net::Surrender{orders});
    shared = record.moveCount();
}

void WarRemote::hear(const net::Message& message, storage::Record& record)
{
    if (const auto* surrender = std::get_if<net::Surrender>(&message))
        return takeSurrender(*surrender, record);
    if (ended()) // It has crossed a surrender.
        return;
    if (const auto* orders = std::get_if<net::Orders>(&message))
        takeOrders(*orders, record);
    else if (const auto* number = std::get_if<net::Number>(&message);
             number != nullptr && match_.game().awaitsChance())
        takeLuck(*number, record);
    else
        callFoul(record, Finding::OutOfTurn);
}

void WarRemote::takeOrders(const net::Orders& orders, storage::Record& record)
{
    for (const war::Move& move : orders.moves) {
        if (!match_.awaits(remote()))
            return callFoul(record, Finding::OutOfTurn, toText(move));
        if (std::holds_alternative<war::Surrender>(move) || whyIllegal(match_.game().observe(remote()), move))
            return callFoul(record, Finding::IllegalMove, toText(move));
        play(move, record);
    }
}

void WarRemote::takeLuck(const net::Number& number, storage::Record& record)
{
    const auto luck = takeNumber(record, number);
    if (!luck)
        return callFoul(record, Finding::FalseNumber);
    play(war::drawChance(*luck, match_.game().round(), match_.game().state().extras), record);
}

void WarRemote::takeSurrender(const net::Surrender& surrender, storage::Record& record)
{
    if (std::exchange(heardSurrender_, true))
        return;
    match_.surrender(remote());
    auto& body = record.body.as<storage::WarBody>();
    const auto outcome = match_.game().outcome();
    // What this side did before the news came never happened for the other, so the record leaves it out too.
    if (outcome && outcome->winner == own() && surrender.after < record.moveCount() &&
        surrender.after >= movesThroughLastOrderOf(remote(), body)) {
        body.moves.resize(surrender.after);
        body.moves.emplace_back(war::Surrender{remote()});
    }
    record.network->exchange.movesShared = record.moveCount();
}

void WarRemote::play(const war::Move& move, storage::Record& record)
{
    match_.play(move, [](const war::Events&) {});
    record.network->exchange.movesShared = record.moveCount();
}

} // namespace gridfire::control
