#include "storage/record/war_json.h"

#include "common/notation.h"
#include "storage/record/common_json.h"
#include "storage/record/war_setup_json.h"
#include "war/notation.h"

namespace gridfire::storage {
namespace {

QJsonArray writeStandingOrders(const std::map<war::UnitId, Cell>& orders)
{
    QJsonArray json;
    for (const auto& [unit, destination] : orders)
        json.append(QJsonObject{{"unit", static_cast<int>(unit)}, {"to", toQString(toText(destination))}});
    return json;
}

std::map<war::UnitId, Cell> readStandingOrders(const Field& field, const war::Layout& layout)
{
    std::map<war::UnitId, Cell> orders;
    if (!field.present())
        return orders;
    for (const Field& order : field.items(kMaxMoves)) {
        const auto destination = parseCell(order["to"].text());
        if (!destination || !layout.contains(*destination))
            order["to"].reject("a cell from A1 to " + toText(layout.mirrored({0, 0})));
        orders[war::UnitId{order["unit"].integer()}] = *destination;
    }
    return orders;
}

std::optional<MoveFault> playOrder(war::Game& game, std::string_view text)
{
    const auto move = war::parseMove(text);
    if (!move)
        return MoveFault{ReadCause::BadMove, R"(expected a move such as "build tank B1")"};
    const auto events = game.apply(*move);
    if (!events)
        return MoveFault{.reason = std::string(describe(events.error()))};
    return std::nullopt;
}

} // namespace

QJsonObject writeBody(const WarBody& body, const Seats& seats)
{
    QJsonArray moves;
    for (const war::Move& move : body.moves)
        moves.append(toQString(war::toText(move)));

    QJsonObject json = writeWarSetup(body.setup);
    json["moves"] = moves;
    if (body.surrenderDeclined)
        json["surrender_declined"] = true;
    writePersonal(json, "standing_orders", body.standingOrders, seats, writeStandingOrders);
    return json;
}

WarBody readWarBody(const Field& record, const Seats& seats)
{
    WarBody body{.setup = readWarSetup(record), .surrenderDeclined = record["surrender_declined"].flag()};
    body.standingOrders = readPersonal(record, "standing_orders", seats, [&](const Field& orders) {
        return readStandingOrders(orders, body.setup.map.layout);
    });
    war::Game game(body.setup);
    playMoves(record, [&](std::string_view move) { return playOrder(game, move); });
    body.moves = game.moves();
    return body;
}

} // namespace gridfire::storage
