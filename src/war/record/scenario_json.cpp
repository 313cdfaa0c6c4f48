#include "common/text.h"
#include "record/common_json.h"
#include "war/maps/drawing.h"
#include "war/maps/faults.h"
#include "war/record/body_json.h"
#include "war/rules/notation.h"

#include <QRegularExpression>

namespace gridfire::storage {
namespace {

constexpr int kMostLanguages = 32;

std::vector<std::string> wordsIn(const Field& field)
{
    static const QRegularExpression separators("[\\s,;]+|(?<=dug)[_-]",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = toQString(field.text()).toLower().split(separators, Qt::SkipEmptyParts);
    return mapped(words, [](const QString& word) { return word.toStdString(); });
}

/// One thing needs no brackets round it.
std::vector<Field> listIn(const Field& field, int most)
{
    return !field.present()          ? std::vector<Field>()
           : field.value().isArray() ? field.items(most)
                                     : std::vector{field};
}

/// Calls `take(word, field)` for each word of a string, or of a list of strings.
void eachWord(const Field& list, const auto& take)
{
    for (const Field& item : listIn(list, war::kLargestMap.area())) {
        for (const std::string& word : wordsIn(item))
            take(word, item);
    }
}

Cell readGround(std::string_view word, const Field& field, const war::Map& map)
{
    const std::optional<Cell> cell = parseCell(word);
    if (!cell || !map.layout.contains(*cell))
        field.reject("cells from A1 to " + toText(map.layout.mirrored({0, 0})) + ", each by its name");
    return *cell;
}

war::StartingUnit readStartingUnit(const Field& field, const war::Setup& setup)
{
    constexpr std::string_view kForm =
        R"(a unit such as "tank B2", "soldier C3 60" or "artillery D4 dug in")";
    std::vector<std::string> words = wordsIn(field);
    war::StartingUnit unit{.dugIn = words.size() > 3 && words.end()[-2] == "dug" && words.back() == "in"};
    words.resize(words.size() - (unit.dugIn ? 2 : 0));
    if (words.size() < 2 || words.size() > 3)
        field.reject(kForm);
    unit.type = field.parsed(war::kUnitNames.parse(words[0]), kForm);
    unit.cell = readGround(words[1], field, setup.map);
    if (words.size() == 3)
        unit.hp = field.parsed(parseInteger<int>(words[2]), kForm);
    if (const int fullHp = setup.rules.units[unit.type].hp;
        unit.hp && fullHp > 0 && (unit.hp < 1 || unit.hp > fullHp))
        field.reject("HP from 1 to " + std::to_string(fullHp));
    return unit;
}

war::Goal readGoal(const Field& field, const war::Map& map)
{
    using Kind = war::GoalKind;
    war::Goal goal{.kind = field["goal"].choice(war::kGoalNames),
                   .lastRound = field["by_round"].optionalInteger(1, kMostRounds)};
    switch (goal.kind) {
    case Kind::DestroyBase: field.allowOnly({"goal", "by_round"}); break;
    case Kind::DestroyUnits: field.allowOnly({"goal", "type", "cells", "by_round"}); break;
    case Kind::Hold: field.allowOnly({"goal", "cells", "count", "rounds", "by_round"}); break;
    case Kind::Reach: field.allowOnly({"goal", "cells", "count", "type", "by_round"}); break;
    case Kind::Survive: field.allowOnly({"goal", "rounds", "by_round"}); break;
    }
    eachWord(field["cells"], [&](const std::string& word, const Field& item) {
        goal.cells.insert(readGround(word, item, map));
    });
    if (field["type"].present())
        goal.type = field["type"].choice(war::kUnitNames);
    if (goal.kind == Kind::Hold || goal.kind == Kind::Survive)
        goal.rounds = field["rounds"].integer(1, kMostRounds);
    if (goal.kind == Kind::Hold || goal.kind == Kind::Reach) {
        const int cells = std::max(1, goal.cells.size());
        goal.count = field["count"].optionalInteger(1, cells).value_or(goal.kind == Kind::Hold ? cells : 1);
    }
    return goal;
}

/// `side` is what goes without saying.
war::ScenarioSide readSide(const Field& field, const war::Setup& setup, war::ScenarioSide side)
{
    field.allowOnly({"units", "resources", "income", "builds", "goals", "need"});
    for (const Field& unit : listIn(field["units"], war::kLargestMap.area()))
        side.units.push_back(readStartingUnit(unit, setup));
    side.resources = field["resources"].optionalInteger(0, kMostResources).value_or(side.resources);
    side.income = field["income"].optionalInteger(0, kMostIncome).value_or(side.income);
    if (field["builds"].present())
        side.builds = {};
    eachWord(field["builds"], [&](const std::string& word, const Field& item) {
        side.builds[item.parsed(war::kUnitNames.parse(word), "some of " + war::kUnitNames.list())] = true;
    });
    for (const Field& goal : listIn(field["goals"], kMostGoals))
        side.goals.push_back(readGoal(goal, setup.map));
    if (field["need"].present())
        side.need = field["need"].choice(war::kNeedNames);
    return side;
}

/// The key under `scenario` that has the fault, and the reason.
std::pair<std::string, std::string> explain(const war::Fault& fault, const war::Setup& setup)
{
    using Kind = war::FaultKind;
    const std::string side(kSeatNames[fault.seat]);
    const std::string index = '[' + std::to_string(fault.index) + ']';
    const std::string units = side + ".units";
    const std::string goal = side + ".goals" + index;
    const Cell cell = fault.cells.empty() ? Cell() : fault.cells.front();
    const std::string ground =
        toText(cell) + (setup.map.water().contains(cell) ? " is water" : " is a mountain");
    switch (fault.kind) {
    case Kind::TwoWeathers:
        return {"weather", "rules.weather leaves the weather to chance; give one or the other"};
    case Kind::NoArmy:
        return {side, "this side has no units, and no way to build any, such as a base in setup.bases"};
    case Kind::TooManyUnits:
        return {units,
                "expected at most " + std::to_string(war::mostStartingUnits(setup.rules)) + " entries"};
    case Kind::CellTaken: return {units, toText(cell) + " holds another unit, or the enemy base"};
    case Kind::UnitNotInRules: {
        const war::UnitType type = setup.scenario->sides[fault.seat].units[fault.index].type;
        return {units + index, "these rules have no " + std::string(war::kUnitNames[type])};
    }
    case Kind::UnitOnBadGround: return {units + index, ground};
    case Kind::NoCells: return {goal + ".cells", R"(missing; expected cells such as "E5 E6")"};
    case Kind::GoalOnBadGround: return {goal + ".cells", ground};
    case Kind::TooFewRounds:
        return {goal + ".rounds", "so many rounds cannot have ended by the round of by_round"};
    case Kind::GoalOnEnemyBase: return {goal, "no unit may stand on the enemy base"};
    case Kind::NoBaseToDestroy: return {goal, "the other side has no base"};
    case Kind::NothingToDestroy: return {goal, "the other side starts with no such unit"};
    case Kind::AlreadyThere: return {goal, "the units are there from the start"};
    case Kind::TooFewToReach:
        return {goal, "the side has too few such units that can move, and can build none"};
    case Kind::TooFewToHold: return {goal, "the side can never have enough units to hold that many cells"};
    case Kind::OutOfReach: break;
    }
    return {};
}

QString readLine(const Field& field, int longest)
{
    QString line = oneLine(toQString(field.text())).simplified();
    if (line.size() > longest)
        field.reject("at most " + std::to_string(longest) + " characters");
    return line;
}

Texts readTexts(const Field& field, int longest)
{
    if (!field.value().isObject())
        return {{"en", readLine(field, longest)}};
    Texts texts;
    for (const std::string& language : field.keys(kMostLanguages))
        texts[toQString(language).trimmed().toLower()] = readLine(field[language], longest);
    return texts;
}

std::optional<Par> readPar(const Field& field)
{
    if (!field.present())
        return std::nullopt;
    field.allowOnly({"rounds", "losses"});
    return Par{field["rounds"].optionalInteger(1, kMostRounds),
               field["losses"].optionalInteger(0, kMaxMoves)};
}

QJsonObject writeGoal(const war::Goal& goal)
{
    using Kind = war::GoalKind;
    QStringList cells;
    for (const Cell cell : goal.cells)
        cells << toQString(toText(cell));
    return {{"goal", toQString(war::kGoalNames[goal.kind])},
            {"cells", onlyIf(!cells.isEmpty(), cells.join(' '))},
            {"type", goal.type ? toQString(war::kUnitNames[*goal.type]) : QJsonValue(QJsonValue::Undefined)},
            {"count", onlyIf(goal.kind == Kind::Hold || goal.kind == Kind::Reach, goal.count)},
            {"rounds", onlyIf(goal.kind == Kind::Hold || goal.kind == Kind::Survive, goal.rounds)},
            {"by_round", ifAny(goal.lastRound)}};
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
    const QJsonArray goals = arrayOf(side.goals, writeGoal);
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

QJsonValue writePar(const std::optional<Par>& par)
{
    if (!par)
        return QJsonValue::Undefined;
    return QJsonObject{{"rounds", ifAny(par->rounds)}, {"losses", ifAny(par->losses)}};
}

} // namespace

war::Scenario readScenario(const Field& record, const war::Setup& setup, Check check)
{
    const Field field = record["scenario"].orEmpty();
    field.allowOnly({"title", "author", "briefing", "first", "second", "weather", "charted", "tie", "silver",
                     "gold", "mission"});
    war::Setup whole = setup;
    war::Scenario& scenario = whole.scenario.emplace(usualScenarioOf(setup));
    scenario.charted = field["charted"].flag();
    if (field["tie"].present())
        scenario.tieWinner = field["tie"].choice(kSeatNames);
    for (const Seat seat : kSeats)
        scenario.sides[seat] = readSide(field[kSeatNames[seat]].orEmpty(), setup, scenario.sides[seat]);
    eachWord(field["weather"], [&](const std::string& word, const Field& item) {
        scenario.weather.push_back(
            item.parsed(war::kWeatherNames.parse(word), "some of " + war::kWeatherNames.list()));
        if (std::ssize(scenario.weather) > kMostRounds)
            item.reject("at most " + std::to_string(kMostRounds) + " rounds");
    });
    if (check == Check::Draft)
        return scenario;
    for (const war::Fault& fault : faultsOf(whole)) {
        // A game that was begun before such a goal was refused must still open.
        const bool begun = fault.kind == war::FaultKind::TooFewToHold && record["moves"].present();
        if (!begun && fault.kind != war::FaultKind::OutOfReach) {
            const auto [key, reason] = explain(fault, whole);
            throw ReadError{ReadCause::BadSetup, 0, "scenario." + toQString(key), toQString(reason)};
        }
    }
    return scenario;
}

ScenarioNotes readNotes(const Field& record, std::string_view key)
{
    const Field field = record[key].present() ? record[key] : Field(QJsonObject{{"title", ""}});
    ScenarioNotes notes{.title = readTexts(field["title"], kLongestTitle),
                        .silver = readPar(field["silver"]),
                        .gold = readPar(field["gold"]),
                        .mission = field["mission"].optionalInteger(1, kMostRounds)};
    if (field["briefing"].present())
        notes.briefing = readTexts(field["briefing"], kLongestBriefing);
    if (const Field author = field["author"].present() ? field["author"] : record["author"]; author.present())
        notes.author = readLine(author, kLongestAuthor);
    return notes;
}

QJsonObject writeNotes(const ScenarioNotes& notes)
{
    const QString author = writeLine(notes.author);
    return {{"title", writeTexts(notes.title)},
            {"briefing", writeTexts(notes.briefing)},
            {"author", onlyIf(!author.isEmpty(), author)},
            {"silver", writePar(notes.silver)},
            {"gold", writePar(notes.gold)},
            {"mission", ifAny(notes.mission)}};
}

QJsonObject writeScenario(const war::Scenario& scenario, const ScenarioNotes& notes)
{
    QJsonObject json = writeNotes(notes);
    for (const Seat seat : kSeats)
        json[toQString(kSeatNames[seat])] = writeSide(scenario.sides[seat]);
    json["charted"] = scenario.charted;
    json["tie"] = toQString(kSeatNames[scenario.tieWinner]);
    json["weather"] =
        arrayOf(scenario.weather, [](auto round) { return toQString(war::kWeatherNames[round]); });
    return json;
}

} // namespace gridfire::storage
