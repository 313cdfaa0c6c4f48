#include "cli/position.h"
#include "common/notation.h"
#include "storage/record/common_json.h"
#include "storage/record/war_setup_json.h"
#include "war/notation.h"

namespace gridfire::cli {
namespace {

std::string extrasText(war::Extras extras)
{
    std::string text;
    for (const auto& [name, extra] : storage::kExtraKeys) {
        if (extras.*extra)
            text.append(text.empty() ? "" : ", ").append(name);
    }
    return text.empty() ? "no extras" : text;
}

std::string rulesText(const war::Setup& setup)
{
    const std::string extras = extrasText(setup.extras);
    return setup.rules.name == war::RuleSet::Standard
               ? extras
               : std::string(war::kRuleSetNames[setup.rules.name]) + ", " + extras;
}

QJsonObject sideJson(const war::Side& side)
{
    QJsonArray units;
    for (const war::Unit& unit : side.units) {
        units.append(QJsonObject{{"type", storage::toQString(war::kUnitNames[unit.type])},
                                 {"cell", storage::toQString(toText(unit.cell))},
                                 {"hp", unit.hp}});
    }
    QJsonArray villages;
    for (const Cell cell : side.villages)
        villages.append(storage::toQString(toText(cell)));
    return {
        {"base_hp", side.baseHp}, {"resources", side.resources}, {"units", units}, {"villages", villages}};
}

std::string sideText(Seat seat, const war::Side& side)
{
    std::string text = std::string(storage::kSeatNames[seat]) + ": base " + std::to_string(side.baseHp) +
                       " HP, resources " + std::to_string(side.resources) + '\n';
    for (const Cell cell : side.villages)
        text += "  village " + toText(cell) + '\n';
    for (const war::Unit& unit : side.units) {
        text += "  " + std::string(war::kUnitNames[unit.type]) + ' ' + toText(unit.cell) + ", " +
                std::to_string(unit.hp) + " HP\n";
    }
    return text;
}

} // namespace

Position positionOf(const storage::WarBody& body)
{
    const war::Game game = replay(body);
    const war::State& state = game.state();
    const std::string weather(war::kWeatherNames[state.weather]);
    Position position{.rules = rulesText(body.setup),
                      .toMove = game.toMove(),
                      .json = storage::writeSeats(state.sides, sideJson)};
    if (const auto outcome = game.outcome())
        position.winner = outcome->winner;

    QJsonArray terrain;
    for (const std::string& row : mapRows(state.map))
        terrain.append(storage::toQString(row));
    position.json["map"] = terrain;
    position.json["round"] = game.round();
    position.json["weather"] = storage::toQString(weather);

    position.picture = "Round " + std::to_string(game.round()) + ", " + weather + "\n\n" +
                       drawPosition(game.observeAll(Seat::First)) +
                       "\nB base  S soldier  T tank  A artillery (second: lower case)  F forest  M mountain" +
                       (state.map.layout.villages.empty() ? "" : "  V village") + "\n\n";
    for (const Seat seat : kSeats) {
        position.picture += sideText(seat, state.sides[seat]);
    }
    return position;
}

} // namespace gridfire::cli
