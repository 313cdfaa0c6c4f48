#include "common/notation.h"
#include "record/common_json.h"
#include "record/text.h"
#include "war/record/scenario_json.h"
#include "war/rules/notation.h"

namespace gridfire::storage {
namespace {

QJsonObject writeGoal(const war::Goal& goal)
{
    using Kind = war::GoalKind;
    QJsonObject json{{"goal", toQString(war::kGoalNames[goal.kind])}};
    QStringList cells;
    for (const Cell cell : goal.cells)
        cells << toQString(toText(cell));
    if (!cells.isEmpty())
        json["cells"] = cells.join(' ');
    if (goal.type)
        json["type"] = toQString(war::kUnitNames[*goal.type]);
    if (goal.kind == Kind::Hold || goal.kind == Kind::Reach)
        json["count"] = goal.count;
    if (goal.kind == Kind::Hold || goal.kind == Kind::Survive)
        json["rounds"] = goal.rounds;
    if (goal.lastRound)
        json["by_round"] = *goal.lastRound;
    return json;
}

QJsonObject writeSide(const war::ScenarioSide& side)
{
    QJsonArray units;
    for (const war::StartingUnit& unit : side.units) {
        const std::string hp = unit.hp ? ' ' + std::to_string(*unit.hp) : "";
        units << toQString(std::string(war::kUnitNames[unit.type]) + ' ' + toText(unit.cell) + hp +
                           (unit.dugIn ? " dug in" : ""));
    }
    QJsonArray builds;
    for (const war::UnitType type : war::kUnitTypes) {
        if (side.builds[type])
            builds << toQString(war::kUnitNames[type]);
    }
    QJsonArray goals;
    for (const war::Goal& goal : side.goals)
        goals << writeGoal(goal);
    return {{"units", units},        {"resources", side.resources},
            {"income", side.income}, {"builds", builds},
            {"goals", goals},        {"need", toQString(war::kNeedNames[side.need])}};
}

/// As it will be read back, so that a map is the same wherever it goes.
QString writeLine(const QString& text)
{
    return oneLine(text).simplified();
}

QJsonObject writeTexts(const Texts& texts)
{
    QJsonObject json;
    for (const auto& [language, text] : texts)
        json[language] = writeLine(text);
    return json;
}

QJsonObject writePar(const Par& par)
{
    QJsonObject json;
    if (par.rounds)
        json["rounds"] = *par.rounds;
    if (par.losses)
        json["losses"] = *par.losses;
    return json;
}

} // namespace

QJsonObject writeNotes(const ScenarioNotes& notes)
{
    QJsonObject json{{"title", writeTexts(notes.title)}, {"briefing", writeTexts(notes.briefing)}};
    if (const QString author = writeLine(notes.author); !author.isEmpty())
        json["author"] = author;
    if (notes.silver)
        json["silver"] = writePar(*notes.silver);
    if (notes.gold)
        json["gold"] = writePar(*notes.gold);
    if (notes.mission)
        json["mission"] = *notes.mission;
    return json;
}

QJsonObject writeScenario(const war::Scenario& scenario, const ScenarioNotes& notes)
{
    QJsonObject json = writeNotes(notes);
    for (const Seat seat : kSeats)
        json[toQString(kSeatNames[seat])] = writeSide(scenario.sides[seat]);
    json["charted"] = scenario.charted;
    json["tie"] = toQString(kSeatNames[scenario.tieWinner]);
    QJsonArray weather;
    for (const war::Weather round : scenario.weather)
        weather << toQString(war::kWeatherNames[round]);
    json["weather"] = weather;
    return json;
}

} // namespace gridfire::storage
