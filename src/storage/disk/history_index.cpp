#include "storage/disk/history_index.h"

#include "record/text.h"
#include "war/record/setup_json.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>

namespace gridfire::storage {
namespace {

/// Raise the last number whenever a summary changes its fields or their meaning.
constexpr QByteArrayView kIndexLayout = "gridfire " GRIDFIRE_VERSION " index 5";
constexpr auto kIndexHash = QCryptographicHash::Sha1;

/// The keys of a summary.
enum Key : qint64 {
    Id,
    Started,
    LastMove,
    GameSeed,
    Assisted,
    Kind,
    RulesPlayed,
    Against,
    Ending,
    Surrendered,
    PersonMoved,
    Moves,
    Length,
    OwnFleet,
    EnemyFleet,
    Shots,
    ScenarioPlayed,
};

template <class T>
T as(const QCborValue& number)
{
    return static_cast<T>(number.toInteger());
}

QCborArray rulesToCbor(const Ruleset& ruleset)
{
    QCborArray items;
    if (const auto* rules = std::get_if<battleship::Rules>(&ruleset)) {
        items = {rules->board.width, rules->board.height, static_cast<int>(rules->contact),
                 static_cast<int>(rules->turn), rules->waterShots};
        std::ranges::copy(rules->fleet, std::back_inserter(items));
    } else {
        const auto& variant = std::get<war::Variant>(ruleset);
        items = {static_cast<int>(variant.rules), variant.mapSide};
        for (const auto& [key, extra] : kExtraKeys)
            items << variant.extras.*extra;
    }
    return items;
}

Ruleset rulesFrom(QCborArray items, GameKind kind)
{
    if (kind == GameKind::War) {
        war::Variant variant{.rules = as<war::RuleSet>(items.takeFirst()),
                             .mapSide = as<int>(items.takeFirst())};
        for (const auto& [key, extra] : kExtraKeys)
            variant.extras.*extra = items.takeFirst().toBool();
        return variant;
    }
    battleship::Rules rules{.board = {as<int>(items.takeFirst()), as<int>(items.takeFirst())},
                            .contact = as<battleship::Contact>(items.takeFirst()),
                            .turn = as<battleship::TurnRule>(items.takeFirst()),
                            .waterShots = items.takeFirst().toBool()};
    while (!items.isEmpty())
        rules.fleet.push_back(as<int>(items.takeFirst()));
    return rules;
}

QCborValue opponentToCbor(const Opponent& opponent)
{
    if (const auto* pair = std::get_if<Pair>(&opponent))
        return QCborArray{pair->first, pair->second};
    if (const auto* remote = std::get_if<Friend>(&opponent))
        return remote->name;
    const auto* level = std::get_if<battleship::Level>(&opponent);
    return level != nullptr ? static_cast<int>(*level) : static_cast<int>(std::get<war::Level>(opponent));
}

Opponent opponentFrom(const QCborValue& value, GameKind kind)
{
    if (value.isString())
        return Friend{value.toString()};
    if (value.isArray())
        return Pair{value[0].toString(), value[1].toString()};
    return kind == GameKind::War ? Opponent(as<war::Level>(value)) : as<battleship::Level>(value);
}

battleship::Fleet fleetFrom(const QCborValue& text)
{
    return battleship::parseFleet(text.toString().toStdString()).value_or(battleship::Fleet());
}

QCborArray scenarioToCbor(const ScenarioSummary& scenario)
{
    QCborMap title;
    for (const auto& [language, text] : scenario.title)
        title[language] = text;
    return {title, scenario.mission ? QCborValue(*scenario.mission) : QCborValue(),
            static_cast<int>(scenario.medal)};
}

ScenarioSummary scenarioFrom(const QCborArray& items)
{
    ScenarioSummary scenario{.mission =
                                 items[1].isInteger() ? std::optional(as<int>(items[1])) : std::nullopt,
                             .medal = as<Medal>(items[2])};
    for (const auto& [language, text] : items[0].toMap())
        scenario.title[language.toString()] = text.toString();
    return scenario;
}

QCborMap toCbor(const GameSummary& game)
{
    QByteArray shots;
    for (const Cell cell : game.shots)
        shots.append(static_cast<char>(cell.x)).append(static_cast<char>(cell.y));
    QCborMap map;
    map[Id] = game.header.id.toRfc4122();
    map[Started] = game.header.started.toMSecsSinceEpoch();
    map[LastMove] = game.header.lastMove.toMSecsSinceEpoch();
    map[GameSeed] = static_cast<qint64>(game.header.seed);
    map[Assisted] = game.header.assisted;
    map[Kind] = static_cast<int>(game.kind());
    map[RulesPlayed] = rulesToCbor(game.rules);
    map[Against] = opponentToCbor(game.opponent);
    map[Ending] = static_cast<int>(game.verdict);
    map[Surrendered] = game.surrendered;
    map[PersonMoved] = game.personMoved;
    map[Moves] = game.moves;
    map[Length] = game.length;
    map[OwnFleet] = toQString(toText(game.fleet));
    map[EnemyFleet] = toQString(toText(game.enemyFleet));
    map[Shots] = shots;
    if (game.scenario)
        map[ScenarioPlayed] = scenarioToCbor(*game.scenario);
    return map;
}

GameSummary summaryFrom(const QCborMap& map)
{
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0).toUTC();
    const auto kind = as<GameKind>(map[Kind]);
    GameSummary game{.header = {.id = QUuid::fromRfc4122(map[Id].toByteArray()),
                                .started = epoch.addMSecs(map[Started].toInteger()),
                                .lastMove = epoch.addMSecs(map[LastMove].toInteger()),
                                .seed = as<Seed>(map[GameSeed]),
                                .assisted = map[Assisted].toBool()},
                     .rules = rulesFrom(map[RulesPlayed].toArray(), kind),
                     .opponent = opponentFrom(map[Against], kind),
                     .verdict = as<Verdict>(map[Ending]),
                     .surrendered = map[Surrendered].toBool(),
                     .personMoved = map[PersonMoved].toBool(),
                     .moves = as<int>(map[Moves]),
                     .length = as<int>(map[Length]),
                     .fleet = fleetFrom(map[OwnFleet]),
                     .enemyFleet = fleetFrom(map[EnemyFleet])};
    if (map.contains(ScenarioPlayed))
        game.scenario = scenarioFrom(map[ScenarioPlayed].toArray());
    const QByteArray shots = map[Shots].toByteArray();
    for (qsizetype at = 0; at + 1 < shots.size(); at += 2)
        game.shots.push_back({shots[at], shots[at + 1]});
    return game;
}

/// Goes before the CBOR. An index that matches it was written by this code, so its values need no checking.
QByteArray checksumOf(QByteArrayView content)
{
    QCryptographicHash hash(kIndexHash);
    hash.addData(kIndexLayout);
    hash.addData(content);
    return hash.result();
}

} // namespace

QByteArray encodeIndex(const HistoryIndex& index)
{
    QCborArray files;
    for (const auto& [name, entry] : index)
        files << QCborArray{name, entry.stamp.size, entry.stamp.modified,
                            entry.game ? toCbor(*entry.game) : QCborValue()};
    const QByteArray content = files.toCborValue().toCbor();
    return checksumOf(content) + content;
}

HistoryIndex decodeIndex(const QByteArray& bytes)
{
    const int checksumSize = QCryptographicHash::hashLength(kIndexHash);
    const QByteArray content = bytes.mid(checksumSize);
    if (bytes.left(checksumSize) != checksumOf(content))
        return {};
    HistoryIndex index;
    const QCborArray files = QCborValue::fromCbor(content).toArray();
    for (const QCborValue file : files) {
        index[file[0].toString()] = {{file[1].toInteger(), file[2].toInteger()},
                                     file[3].isMap() ? std::optional(summaryFrom(file[3].toMap()))
                                                     : std::nullopt};
    }
    return index;
}

} // namespace gridfire::storage
