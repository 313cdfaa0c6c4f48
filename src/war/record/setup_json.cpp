#include "common/text.h"
#include "record/common_json.h"
#include "war/record/body_json.h"
#include "war/rules/notation.h"

namespace gridfire::storage {
namespace {

template <class Owner>
struct WarNumber {
    const char* key;
    int Owner::*member;
    int least;
    int most;
    int since = 1; ///< The revision that brought it. Earlier rules write it only if they use it.
};

// The limits keep every sum of the rules and of the computer's search well within an int.
constexpr std::array<WarNumber<war::UnitStats>, 8> kUnitNumbers{{
    {"cost", &war::UnitStats::cost, 1, 1000},
    {"hp", &war::UnitStats::hp, 10, 2000},
    {"attack", &war::UnitStats::attack, 1, 500},
    {"move", &war::UnitStats::move, 1, 8},
    {"range", &war::UnitStats::range, 1, 8},
    {"min_range", &war::UnitStats::minRange, 1, 8},
    {"sight", &war::UnitStats::sight, 0, 8, 2},
    {"bonus_percent", &war::UnitStats::bonusPercent, 0, 400, 2},
}};

constexpr std::array<WarNumber<war::Rules>, 10> kRuleNumbers{{
    {"base_hp", &war::Rules::baseHp, 1, 5000},
    {"starting_resources", &war::Rules::startingResources, 0, 5000},
    {"income", &war::Rules::income, 0, 500},
    {"second_turn_bonus", &war::Rules::secondTurnBonus, 0, 5000},
    {"army_limit", &war::Rules::armyLimit, 0, 256},
    {"return_fire_percent", &war::Rules::returnFirePercent, 0, 100},
    {"forest_cover_percent", &war::Rules::forestCoverPercent, 0, 90},
    {"wound_percent", &war::Rules::woundPercent, 0, 100, 2},
    {"village_income", &war::Rules::villageIncome, 0, 50},
    {"village_healing", &war::Rules::villageHealing, 0, 2000},
}};

constexpr std::array<std::pair<const char*, bool war::Rules::*>, 3> kRuleSwitches{{
    {"phases", &war::Rules::phases},
    {"pass_friends", &war::Rules::passFriends},
    {"guns_move_or_fire", &war::Rules::gunsMoveOrFire},
}};

QJsonObject writeNumbers(const auto& owner, const auto& numbers, int revision)
{
    QJsonObject json;
    for (const auto& number : numbers) {
        if (number.since <= revision || owner.*number.member != 0)
            json[number.key] = owner.*number.member;
    }
    return json;
}

void readNumbers(const Field& field, auto& owner, const auto& numbers)
{
    for (const auto& number : numbers) {
        if (field[number.key].present())
            owner.*number.member = field[number.key].integer(number.least, number.most);
    }
}

/// With every number, so that the game replays whatever becomes of the named rule set.
QJsonObject writeWarRules(const war::Rules& rules)
{
    QJsonObject json = writeNumbers(rules, kRuleNumbers, rules.revision);
    json["revision"] = rules.revision;
    json["name"] = toQString(war::kRuleSetNames[rules.name]);
    for (const auto& [key, member] : kRuleSwitches)
        json[key] = rules.*member;
    QJsonObject units;
    for (const war::UnitType type : war::kUnitTypes) {
        if (rules.has(type))
            units[toQString(war::kUnitNames[type])] =
                writeNumbers(rules.units[type], kUnitNumbers, rules.revision);
    }
    json["units"] = units;
    return json;
}

war::Rules readWarRules(const Field& field)
{
    const int revision = field["revision"].optionalInteger().value_or(war::kRulesRevision);
    war::Rules rules = field["name"].present()
                           ? war::rulesOf(field["name"].choice(war::kRuleSetNames), revision)
                           : war::kStandardRules;
    readNumbers(field, rules, kRuleNumbers);
    for (const auto& [key, member] : kRuleSwitches)
        rules.*member = field[key].present() ? field[key].flag() : rules.*member;
    for (const war::UnitType type : war::kUnitTypes) {
        const Field unit = field["units"].orEmpty()[war::kUnitNames[type]];
        if (!unit.present())
            continue;
        if (!rules.has(type))
            rules.units[type] = war::kFrontlineRules.units[type];
        readNumbers(unit, rules.units[type], kUnitNumbers);
        if (!war::isGun(type) && rules.units[type].range != 1)
            unit["range"].reject("1, since only artillery fires from afar");
        if (rules.units[type].minRange > rules.units[type].range)
            unit["min_range"].reject("no more than the range");
    }
    return rules;
}

Cell readBase(const Field& base)
{
    return base.parsed(parseCell(toQString(base.text()).simplified().toStdString()), "a cell such as A1");
}

war::Extras readExtras(const Field& rules)
{
    war::Extras extras;
    for (const auto& [key, extra] : kExtraKeys)
        extras.*extra = rules[key].flag();
    return extras;
}

war::MapLegend readScenarioLegend(const Field& setup, Check check)
{
    war::MapLegend legend{.symmetric = setup["symmetric"].flag(), .baseless = {true, true}, .check = check};
    const Field bases = setup["bases"].orEmpty();
    bases.allowOnly({"first", "second"});
    for (const Seat seat : kSeats) {
        const Field base = bases[kSeatNames[seat]];
        if (!base.present() || lowercased(trimmed(base.text())) == "none")
            continue;
        legend.baseless[seat] = false;
        legend.bases = legend.bases.value_or(PerSeat<Cell>());
        (*legend.bases)[seat] = readBase(base);
    }
    return legend;
}

war::Map readMap(const Field& setup, const war::MapLegend& legend)
{
    std::string picture;
    QString firstRow;
    QString oddRow;
    int number = 0;
    for (const Field& row : setup["map"].items(war::kLargestMap.height)) {
        // simplified() also turns the no-break spaces of word processors into plain ones.
        const QString cells = toQString(row.text()).simplified().remove(' ').toUpper();
        picture += cells.toStdString() + '\n';
        firstRow = firstRow.isEmpty() ? cells : firstRow;
        const bool odd = cells.size() != firstRow.size() || std::ranges::any_of(cells, [](QChar cell) {
                             return !QStringView(u".FMWRBV").contains(cell);
                         });
        number += cells.isEmpty() ? 0 : 1;
        if (odd && !cells.isEmpty() && oddRow.isEmpty())
            oddRow = "; see row " + QString::number(number);
    }
    const auto map = war::parseMap(picture, legend);
    if (!map)
        setup[map.error() == war::MapError::BadBases ? "bases" : "map"].fail(
            ReadCause::BadSetup, describe(map.error()) + oddRow.toStdString());
    return *map;
}

} // namespace

QJsonArray writeMapRows(const war::Map& map)
{
    return arrayOf(mapRows(map), toQString);
}

QJsonObject writeWarSetup(const war::Setup& setup)
{
    QJsonObject rules = writeWarRules(setup.rules);
    for (const auto& [key, extra] : kExtraKeys)
        rules[key] = setup.extras.*extra;

    QJsonObject start{{"starter", toQString(kSeatNames[setup.starter])}, {"map", writeMapRows(setup.map)}};
    const war::Layout& layout = setup.map.layout;
    QJsonObject bases;
    for (const Seat seat : kSeats) {
        for (const Cell base : layout.baseOf(seat))
            bases[toQString(kSeatNames[seat])] = toQString(toText(base));
    }
    if (setup.scenario || layout.bases != war::Layout::cornerToCorner(layout.size).bases)
        start["bases"] = bases;
    if (setup.scenario)
        start["symmetric"] = layout.symmetric;
    else if (!layout.symmetric)
        start["asymmetric"] = true;
    return {{"rules", rules}, {"setup", start}};
}

war::Setup readWarSetup(const Field& record)
{
    const Field rules = record["rules"];
    rules["revision"].requireVersionUpTo(war::kRulesRevision);
    const Field setup = record["setup"];
    war::MapLegend legend{.symmetric = !setup["asymmetric"].flag()};
    if (setup["bases"].present())
        legend.bases = readSeats(setup["bases"], readBase);
    return {readMap(setup, legend), readExtras(rules), setup["starter"].choice(kSeatNames),
            readWarRules(rules)};
}

war::Setup readScenarioSetup(const Field& record, Check check)
{
    // A saved game has moves, and may have keys of a later release.
    if (!record["moves"].present()) {
        record.allowOnly(
            {"format", "version", "game", "seats", "names", "rules", "setup", "scenario", "seed", "author"});
        record["seats"].orEmpty().allowOnly({"first", "second"});
        record["names"].orEmpty().allowOnly({"first", "second"});
    }
    const Field rules = record["rules"].orEmpty();
    std::vector<std::string_view> ruleKeys{"name", "revision"};
    std::ranges::transform(kExtraKeys, std::back_inserter(ruleKeys), [](auto extra) { return extra.first; });
    ruleKeys.emplace_back("units");
    std::ranges::transform(kRuleNumbers, std::back_inserter(ruleKeys), &WarNumber<war::Rules>::key);
    std::ranges::transform(kRuleSwitches, std::back_inserter(ruleKeys), [](auto rule) { return rule.first; });
    rules.allowOnly(ruleKeys);
    const Field units = rules["units"].orEmpty();
    units.allowOnly(std::vector(war::kUnitNames.names.begin(), war::kUnitNames.names.end()));
    for (const std::string_view type : war::kUnitNames.names)
        units[type].orEmpty().allowOnly(
            {"cost", "hp", "attack", "move", "range", "min_range", "sight", "bonus_percent"});
    if (rules["revision"].present())
        rules["revision"].requireVersionUpTo(war::kRulesRevision);
    const Field setup = record["setup"];
    setup.allowOnly({"map", "bases", "starter", "symmetric"});
    return {readMap(setup, readScenarioLegend(setup, check)), readExtras(rules),
            setup["starter"].present() ? setup["starter"].choice(kSeatNames) : Seat::First,
            readWarRules(rules)};
}

} // namespace gridfire::storage
