#include "war/record/body_json.h"

#include "record/common_json.h"
#include "war/rules/notation.h"

namespace gridfire::storage {
namespace {

Cell readMapCell(const Field& field, const war::Layout& layout)
{
    const auto cell = parseCell(field.text());
    if (!cell || !layout.contains(*cell))
        field.reject("a cell from A1 to " + toText(layout.mirrored({0, 0})));
    return *cell;
}

QJsonArray writeStandingOrders(const war::StandingOrders& orders)
{
    QJsonArray json;
    for (const auto& [unit, order] : orders) {
        json << QJsonObject{{"unit", static_cast<int>(unit)},
                            {"to", toQString(toText(order.to))},
                            {"loose", onlyIf(order.loose)},
                            {"advance", onlyIf(order.kind == war::OrderKind::Advance)}};
    }
    return json;
}

war::StandingOrders readStandingOrders(const Field& field, const war::Layout& layout)
{
    war::StandingOrders orders;
    for (const Field& order : field.present() ? field.items(kMaxMoves) : std::vector<Field>()) {
        orders[war::UnitId{order["unit"].integer()}] = {
            readMapCell(order["to"], layout),
            order["advance"].flag() ? war::OrderKind::Advance : war::OrderKind::March, order["loose"].flag()};
    }
    return orders;
}

} // namespace

bool isScenario(const Field& record)
{
    if (record["scenario"].present())
        return true;
    // No saved game lacks both, so this is a bare map.
    return record["setup"].value()[u"map"].isArray() && !record["moves"].present() &&
           !record["seed"].present();
}

QJsonObject writeStart(const WarBody& body)
{
    QJsonObject json = writeWarSetup(body.setup);
    if (body.notes)
        json["scenario"] = writeScenario(*body.setup.scenario, *body.notes);
    if (body.drawnMap)
        json["drawn_map"] = writeNotes(*body.drawnMap);
    return json;
}

WarBody readStart(const Field& record)
{
    if (!isScenario(record)) {
        return {.setup = readWarSetup(record),
                .drawnMap = record["drawn_map"].present() ? std::optional(readNotes(record, "drawn_map"))
                                                          : std::nullopt};
    }
    WarBody body{readScenarioSetup(record)};
    body.setup.scenario = readScenario(record, body.setup);
    body.notes = readNotes(record);
    return body;
}

QJsonObject writeBody(const WarBody& body, const Seats& seats)
{
    QJsonObject json = writeStart(body);
    json["moves"] = arrayOf(body.moves, [](const war::Move& move) { return toQString(war::toText(move)); });
    json.insert("surrender_declined", onlyIf(body.surrenderDeclined));
    writePersonal(json, "standing_orders", body.standingOrders, seats, writeStandingOrders);
    if (body.rallyFlags.first || body.rallyFlags.second)
        writePersonal(json, "rally_flag", body.rallyFlags, seats, [](std::optional<Cell> flag) {
            return flag ? QJsonValue(toQString(toText(*flag))) : QJsonValue();
        });
    return json;
}

WarBody readWarBody(const Field& record, const Seats& seats)
{
    WarBody body = readStart(record);
    body.surrenderDeclined = record["surrender_declined"].flag();
    body.standingOrders = readPersonal(record, "standing_orders", seats, [&](const Field& orders) {
        return readStandingOrders(orders, body.setup.map.layout);
    });
    body.rallyFlags = readPersonal(record, "rally_flag", seats, [&](const Field& flag) {
        return flag.present() ? std::optional(readMapCell(flag, body.setup.map.layout)) : std::nullopt;
    });
    if (isScenario(record) && !record["moves"].present())
        return body;
    war::Game game(body.setup);
    playMoves(record, [&game](std::string_view text) -> std::optional<MoveFault> {
        const auto move = war::parseMove(text);
        if (!move)
            return MoveFault{ReadCause::BadMove, R"(expected a move such as "build tank B1")"};
        if (const auto events = game.apply(*move); !events)
            return MoveFault{.reason = std::string(describe(events.error()))};
        return std::nullopt;
    });
    body.moves = game.moves();
    return body;
}

} // namespace gridfire::storage
