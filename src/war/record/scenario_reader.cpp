#include "common/notation.h"
#include "record/common_json.h"
#include "war/record/scenario_json.h"
#include "war/rules/notation.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridfire::storage {
namespace {

constexpr int kMostGoals = 4;
constexpr int kMostPostings = 64;
constexpr int kMostRounds = 200;
constexpr int kMostLanguages = 32;
constexpr int kLongestTitle = 60;
constexpr int kLongestAuthor = 60;
constexpr int kLongestBriefing = 800;

std::optional<int> readOptional(const Field& field, int least, int most)
{
    return field.present() ? std::optional(field.integer(least, most)) : std::nullopt;
}

std::vector<std::string> wordsIn(const Field& field)
{
    static const QRegularExpression separators("[\\s,;]+|(?<=dug)[_-]",
                                               QRegularExpression::UseUnicodePropertiesOption);
    std::vector<std::string> words;
    for (const QString& word : toQString(field.text()).toLower().split(separators, Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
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
    if (map.impassable().contains(*cell))
        field.fail(ReadCause::BadSetup,
                   toText(*cell) + (map.water().contains(*cell) ? " is water" : " is a mountain"));
    return *cell;
}

war::StartingUnit readPosting(const Field& field, const war::Setup& setup)
{
    constexpr std::string_view kForm =
        R"(a unit such as "tank B2", "soldier C3 60" or "artillery D4 dug in")";
    std::vector<std::string> words = wordsIn(field);
    war::StartingUnit unit{.dugIn = words.size() > 3 && words.end()[-2] == "dug" && words.back() == "in"};
    words.resize(words.size() - (unit.dugIn ? 2 : 0));
    if (words.size() < 2 || words.size() > 3)
        field.reject(kForm);
    unit.type = field.parsed(war::kUnitNames.parse(words[0]), kForm);
    if (!setup.rules.has(unit.type))
        field.fail(ReadCause::BadSetup, "these rules have no " + words[0]);
    unit.cell = readGround(words[1], field, setup.map);
    if (words.size() == 3)
        unit.hp = field.parsed(parseInteger<int>(words[2]), kForm);
    if (const int fullHp = setup.rules.units[unit.type].hp; unit.hp && (unit.hp < 1 || unit.hp > fullHp))
        field.reject("HP from 1 to " + std::to_string(fullHp));
    return unit;
}

war::Goal readGoal(const Field& field, const war::Map& map)
{
    using Kind = war::GoalKind;
    war::Goal goal{.kind = field["goal"].choice(war::kGoalNames),
                   .lastRound = readOptional(field["by_round"], 1, kMostRounds)};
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
    if (goal.rounds > goal.lastRound.value_or(kMostRounds))
        field["rounds"].fail(ReadCause::BadSetup,
                             "so many rounds cannot have ended by the round of by_round");
    if (goal.kind == Kind::Hold || goal.kind == Kind::Reach) {
        if (goal.cells.empty())
            field["cells"].reject(R"(cells such as "E5 E6")");
        goal.count = readOptional(field["count"], 1, goal.cells.size())
                         .value_or(goal.kind == Kind::Hold ? goal.cells.size() : 1);
    }
    return goal;
}

war::ScenarioSide readCamp(const Field& field, const war::Setup& setup, Seat seat)
{
    const bool hasBase = !setup.map.layout.baseless[seat];
    const int bonus = seat == setup.starter ? 0 : setup.rules.secondTurnBonus;
    war::ScenarioSide camp{.resources = hasBase ? setup.rules.startingResources + bonus : 0,
                           .income = hasBase ? setup.rules.income : 0};
    if (!field.present())
        return camp;
    field.allowOnly({"units", "resources", "income", "builds", "goals", "need"});
    for (const Field& unit :
         listIn(field["units"], setup.rules.armyLimit > 0 ? setup.rules.armyLimit : kMostPostings))
        camp.units.push_back(readPosting(unit, setup));
    camp.resources = readOptional(field["resources"], 0, 5000).value_or(camp.resources);
    camp.income = readOptional(field["income"], 0, 500).value_or(camp.income);
    if (field["builds"].present())
        camp.builds = {};
    eachWord(field["builds"], [&](const std::string& word, const Field& item) {
        camp.builds[item.parsed(war::kUnitNames.parse(word), "some of " + war::kUnitNames.list())] = true;
    });
    for (const Field& goal : listIn(field["goals"], kMostGoals))
        camp.goals.push_back(readGoal(goal, setup.map));
    if (field["need"].present())
        camp.need = field["need"].choice(war::kNeedNames);
    return camp;
}

/// How many units the side could ever have on the goal's cells.
int unitsAbleToMeet(const war::Goal& goal, const war::Setup& setup, const war::ScenarioSide& camp, Seat seat)
{
    const auto builds = [&](war::UnitType type) {
        return goal.concerns(type) && camp.builds[type] && setup.rules.has(type);
    };
    if (!setup.map.layout.baseless[seat] && std::ranges::any_of(war::kUnitTypes, builds))
        return war::kLargestMap.area();
    return static_cast<int>(std::ranges::count_if(camp.units, [&](const war::StartingUnit& unit) {
        return goal.concerns(unit.type) && (!unit.dugIn || goal.cells.contains(unit.cell));
    }));
}

/// Why the goal is met from the start, or never can be.
std::optional<std::string_view> faultOf(const war::Goal& goal, const war::Setup& setup,
                                        const war::Scenario& scenario, Seat seat)
{
    const war::Layout& layout = setup.map.layout;
    const auto fielded = [&](Seat owner, const war::CellSet& cells) {
        return std::ranges::count_if(scenario.sides[owner].units, [&](const war::StartingUnit& unit) {
            return goal.concerns(unit.type) && cells.contains(unit.cell);
        });
    };
    const bool standsOn = goal.kind == war::GoalKind::Hold || goal.kind == war::GoalKind::Reach;
    if (standsOn && goal.cells.intersects(layout.baseOf(opponentOf(seat))))
        return "no unit may stand on the enemy base";
    if (goal.kind == war::GoalKind::DestroyBase && layout.baseless[opponentOf(seat)])
        return "the other side has no base";
    if (goal.kind == war::GoalKind::DestroyUnits && fielded(opponentOf(seat), layout.cells()) == 0)
        return "the other side starts with no such unit";
    if (goal.kind != war::GoalKind::Reach)
        return std::nullopt;
    if (fielded(seat, goal.cells) >= goal.count)
        return "the units are there from the start";
    return unitsAbleToMeet(goal, setup, scenario.sides[seat], seat) < goal.count
               ? std::optional("the side has too few such units that can move, and can build none")
               : std::nullopt;
}

/// A village is held with nobody in it, so one unit that moves can take them all.
bool canBeHeld(const war::Goal& goal, const war::Setup& setup, const war::ScenarioSide& camp, Seat seat)
{
    int units = unitsAbleToMeet(goal, setup, camp, seat);
    const bool anyMoves = units > std::ranges::count_if(camp.units, [&](const war::StartingUnit& unit) {
                              return unit.dugIn && goal.cells.contains(unit.cell);
                          });
    war::CellSet villages = goal.cells & setup.map.layout.villages;
    for (const war::StartingUnit& unit : camp.units)
        villages = unit.dugIn ? villages - war::CellSet::of(unit.cell) : villages;
    if (setup.rules.armyLimit > 0)
        units = std::min(units, setup.rules.armyLimit);
    return units + (anyMoves ? villages.size() : 0) >= goal.count;
}

void checkCamps(const Field& field, const war::Setup& setup, const war::Scenario& scenario)
{
    war::CellSet taken;
    for (const Seat seat : kSeats) {
        const war::ScenarioSide& camp = scenario.sides[seat];
        const Field side = field[kSeatNames[seat]];
        const bool canBuild =
            !setup.map.layout.baseless[seat] && std::ranges::any_of(war::kUnitTypes, [&](war::UnitType type) {
                return camp.builds[type] && setup.rules.has(type) &&
                       (camp.income > 0 || camp.resources >= setup.rules.units[type].cost);
            });
        if (camp.units.empty() && !canBuild)
            side.fail(ReadCause::BadSetup, "this side has no units, and no way to build any");
        for (const war::StartingUnit& unit : camp.units) {
            if ((taken | setup.map.layout.baseOf(opponentOf(seat))).contains(unit.cell))
                side["units"].fail(ReadCause::BadSetup,
                                   toText(unit.cell) + " holds another unit, or the enemy base");
            taken.insert(unit.cell);
        }
        for (std::size_t index = 0; index < camp.goals.size(); ++index) {
            if (const auto fault = faultOf(camp.goals[index], setup, scenario, seat))
                listIn(side["goals"], kMostGoals)[index].fail(ReadCause::BadSetup, *fault);
        }
    }
}

void checkHolds(const Field& field, const war::Setup& setup, const war::Scenario& scenario)
{
    for (const Seat seat : kSeats) {
        const war::ScenarioSide& camp = scenario.sides[seat];
        for (std::size_t index = 0; index < camp.goals.size(); ++index) {
            const war::Goal& goal = camp.goals[index];
            if (goal.kind == war::GoalKind::Hold && !canBeHeld(goal, setup, camp, seat))
                listIn(field[kSeatNames[seat]]["goals"], kMostGoals)[index].fail(
                    ReadCause::BadSetup, "the side can never have enough units to hold that many cells");
        }
    }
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
    return Par{readOptional(field["rounds"], 1, kMostRounds), readOptional(field["losses"], 0, kMaxMoves)};
}

} // namespace

war::Scenario readScenario(const Field& record, const war::Setup& setup)
{
    const Field field = record["scenario"];
    field.allowOnly({"title", "author", "briefing", "first", "second", "weather", "charted", "tie", "silver",
                     "gold", "mission"});
    war::Scenario scenario{.charted = field["charted"].flag(),
                           .tieWinner = field["tie"].present() ? field["tie"].choice(kSeatNames)
                                                               : opponentOf(setup.starter)};
    for (const Seat seat : kSeats)
        scenario.sides[seat] = readCamp(field[kSeatNames[seat]], setup, seat);
    eachWord(field["weather"], [&](const std::string& word, const Field& item) {
        scenario.weather.push_back(
            item.parsed(war::kWeatherNames.parse(word), "some of " + war::kWeatherNames.list()));
        if (std::ssize(scenario.weather) > kMostRounds)
            item.reject("at most " + std::to_string(kMostRounds) + " rounds");
    });
    if (!scenario.weather.empty() && setup.extras.weather)
        field["weather"].fail(ReadCause::BadSetup,
                              "rules.weather leaves the weather to chance; give one or the other");
    checkCamps(field, setup, scenario);
    if (!record["moves"].present()) // A game that was begun with such a goal must still open.
        checkHolds(field, setup, scenario);
    return scenario;
}

ScenarioNotes readScenarioNotes(const Field& record)
{
    const Field field = record["scenario"];
    ScenarioNotes notes{.title = readTexts(field["title"], kLongestTitle),
                        .silver = readPar(field["silver"]),
                        .gold = readPar(field["gold"]),
                        .mission = readOptional(field["mission"], 1, kMostRounds)};
    if (field["briefing"].present())
        notes.briefing = readTexts(field["briefing"], kLongestBriefing);
    if (const Field author = field["author"].present() ? field["author"] : record["author"]; author.present())
        notes.author = readLine(author, kLongestAuthor);
    return notes;
}

} // namespace gridfire::storage
