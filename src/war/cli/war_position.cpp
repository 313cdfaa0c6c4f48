#include "common/text.h"
#include "record/common_json.h"
#include "war/cli/war_commands.h"
#include "war/rules/notation.h"

namespace gridfire::cli {
namespace {

std::string rulesText(const war::Setup& setup)
{
    QStringList parts;
    if (setup.rules.name != war::RuleSet::Standard)
        parts << toQString(war::kRuleSetNames[setup.rules.name]);
    for (const auto& [name, extra] : storage::kExtraKeys) {
        if (setup.extras.*extra)
            parts << name;
    }
    if (setup.extras == war::Extras::none())
        parts << "no extras";
    return parts.join(", ").toStdString();
}

QJsonObject sideJson(const war::Side& side)
{
    QJsonArray units;
    for (const war::Unit& unit : side.units) {
        units.append(QJsonObject{{"type", toQString(war::kUnitNames[unit.type])},
                                 {"cell", toQString(toText(unit.cell))},
                                 {"hp", unit.hp}});
    }
    const auto villages = storage::arrayOf(side.villages, [](Cell cell) { return toQString(toText(cell)); });
    return {
        {"base_hp", side.baseHp}, {"resources", side.resources}, {"units", units}, {"villages", villages}};
}

std::string sideText(Seat seat, const war::Side& side, const war::Layout& layout)
{
    const std::string base =
        layout.baseless[seat] ? "no base" : "base " + std::to_string(side.baseHp) + " HP";
    std::string text =
        std::string(kSeatNames[seat]) + ": " + base + ", resources " + std::to_string(side.resources) + '\n';
    for (const Cell cell : side.villages)
        text += "  village " + toText(cell) + '\n';
    for (const war::Unit& unit : side.units) {
        text += "  " + std::string(war::kUnitNames[unit.type]) + ' ' + toText(unit.cell) + ", " +
                std::to_string(unit.hp) + " HP\n";
    }
    return text;
}

std::string taskText(const war::Task& task)
{
    const war::Goal& goal = task.goal;
    std::string text(war::kGoalNames[goal.kind]);
    if (goal.type)
        text += ' ' + std::string(war::kUnitNames[*goal.type]);
    for (const Cell cell : goal.cells)
        text += ' ' + toText(cell);
    if (goal.lastRound)
        text += " by round " + std::to_string(*goal.lastRound);
    return text + (task.met() ? ": met" : ": " + std::to_string(task.left) + " left");
}

/// Everything, with the fog lifted.
void addField(Position& position, const war::Game& game)
{
    const war::State& state = game.state();
    const std::string weather(war::kWeatherNames[state.weather]);
    position.json = storage::writeSeats(state.sides, sideJson);
    position.json["map"] = storage::writeMapRows(state.map);
    position.json["weather"] = toQString(weather);

    std::string legend = "\nB base";
    const auto explain = [&legend](char symbol, std::string_view name) {
        legend.append("  ").append(1, symbol).append(" ").append(name);
    };
    for (const war::UnitType type : war::kUnitTypes) {
        if (state.rules.has(type))
            explain(war::kUnitTable[type].letter, war::kUnitNames[type]);
    }
    legend += " (second: lower case)";
    for (const war::Terrain ground : war::kTerrains) {
        const war::TerrainRow& row = war::kTerrainTable[ground];
        if (!state.map.ground[ground].empty() || row.cover || row.opaque)
            explain(ground == war::Terrain::Bridge ? war::kBridgeSymbol : row.letter, row.name);
    }
    position.picture = "Round " + std::to_string(game.round()) + ", " + weather + "\n\n" +
                       drawPosition(game.observeAll(Seat::First)) + legend +
                       (state.map.layout.villages.empty() ? "" : "  V village") + "\n\n";
    for (const Seat seat : kSeats) {
        position.picture += sideText(seat, state.sides[seat], state.map.layout);
        QJsonArray goals;
        for (const war::Task& task : state.sides[seat].tasks) {
            position.picture += "  goal: " + taskText(task) + '\n';
            goals << toQString(taskText(task));
        }
        if (state.scenario)
            position.json[toQString(kSeatNames[seat]) + "_goals"] = goals;
    }
}

} // namespace

Position warPosition(const storage::Record& record)
{
    const auto& body = record.body.as<storage::WarBody>();
    const war::Game game = replay(body);
    // Until its first move, a scenario holds nothing but what its author wrote.
    const bool onlySetUp = body.notes && body.moves.empty();
    Position position{.rules = rulesText(body.setup),
                      .toMove = storage::isDrawn(game, record.seats) ? std::nullopt : game.toMove(),
                      .hidden = keepsSecrets(record) && !onlySetUp};
    if (const auto outcome = game.outcome())
        position.winner = outcome->winner;
    if (position.hidden)
        position.picture = "Round " + std::to_string(game.round()) + '\n';
    else
        addField(position, game);
    position.json["round"] = game.round();
    if (const auto& notes = body.notes) {
        const QString title = storage::textIn(notes->title, "en");
        position.json["scenario"] = title;
        position.json["author"] = notes->author;
        const QString heading = notes->author.isEmpty() ? title : title + ", by " + notes->author;
        const QString briefing = storage::textIn(notes->briefing, "en");
        position.picture.insert(0, (heading + '\n' + briefing + "\n\n").toStdString());
    }
    if (onlySetUp && !record.network) {
        storage::MapFile map = mapOf(body);
        if (record.seats != storage::personAgainst(storage::kWar->standIn()))
            map.seats = record.seats;
        position.code = canBeShared(map) ? codeOf(map) : QString();
    }
    return position;
}

} // namespace gridfire::cli
