#include "storage/disk/history_index.h"

#include "record/text.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>

namespace gridfire::storage {
namespace {

/// Raise the last number whenever a summary changes its fields or their meaning.
constexpr QByteArrayView kIndexLayout = "gridfire " GRIDFIRE_VERSION " index 6";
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
    CutShort,
    Scenario,
    Secret,
    Details,
};

template <class T>
T as(const QCborValue& number)
{
    return static_cast<T>(number.toInteger());
}

QCborValue opponentToCbor(const Opponent& opponent, const std::vector<Opponent>& levels)
{
    if (const auto* pair = std::get_if<Pair>(&opponent))
        return QCborArray{pair->first, pair->second};
    if (const auto* remote = std::get_if<Friend>(&opponent))
        return remote->name;
    return static_cast<int>(std::ranges::find(levels, opponent) - levels.begin());
}

Opponent opponentFrom(const QCborValue& value, GameKind kind)
{
    if (value.isString())
        return Friend{value.toString()};
    if (value.isArray())
        return Pair{value[0].toString(), value[1].toString()};
    return kind->levels().at(as<std::size_t>(value));
}

QCborMap toCbor(const GameSummary& game)
{
    QCborArray rules;
    std::ranges::copy(game.rules.numbers, std::back_inserter(rules));
    QCborMap map;
    map[Id] = game.header.id.toRfc4122();
    map[Started] = game.header.started.toMSecsSinceEpoch();
    map[LastMove] = game.header.lastMove.toMSecsSinceEpoch();
    map[GameSeed] = static_cast<qint64>(game.header.seed);
    map[Assisted] = game.header.assisted;
    map[Kind] = indexOf(game.kind());
    map[RulesPlayed] = rules;
    map[Against] = opponentToCbor(game.opponent, levelsOf(game.kind()));
    map[Ending] = static_cast<int>(game.verdict);
    map[Surrendered] = game.surrendered;
    map[PersonMoved] = game.personMoved;
    map[Moves] = game.moves;
    map[Length] = game.length;
    map[CutShort] = game.cutShort;
    map[Scenario] = game.scenario;
    map[Secret] = game.secret;
    map[Details] = game.details;
    return map;
}

GameSummary summaryFrom(const QCborMap& map)
{
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0).toUTC();
    const GameKind kind = allGames()[as<std::size_t>(map[Kind])];
    GameSummary game{.header = {.id = QUuid::fromRfc4122(map[Id].toByteArray()),
                                .started = epoch.addMSecs(map[Started].toInteger()),
                                .lastMove = epoch.addMSecs(map[LastMove].toInteger()),
                                .seed = as<Seed>(map[GameSeed]),
                                .assisted = map[Assisted].toBool()},
                     .rules = {kind},
                     .opponent = opponentFrom(map[Against], kind),
                     .verdict = as<Verdict>(map[Ending]),
                     .surrendered = map[Surrendered].toBool(),
                     .personMoved = map[PersonMoved].toBool(),
                     .moves = as<int>(map[Moves]),
                     .length = as<int>(map[Length]),
                     .cutShort = map[CutShort].toBool(),
                     .scenario = map[Scenario].toBool(),
                     .secret = map[Secret].toString(),
                     .details = map[Details].toArray()};
    const QCborArray rules = map[RulesPlayed].toArray();
    for (const QCborValue number : rules)
        game.rules.numbers.push_back(as<int>(number));
    return game;
}

/// Goes before the CBOR. An index that matches it was written by this code, so its values need no checking.
QByteArray checksumOf(QByteArrayView content)
{
    QCryptographicHash hash(kIndexHash);
    hash.addData(kIndexLayout);
    hash.addData(QByteArray::fromStdString(listGames()));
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
