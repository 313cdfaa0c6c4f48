#include "storage/disk/history_index.h"

#include <QCryptographicHash>

namespace gridfire::storage {
namespace {

/// Raise the last number whenever a summary changes its fields or their meaning.
constexpr QByteArrayView kIndexLayout = "gridfire " GRIDFIRE_VERSION " index 7";
constexpr auto kIndexHash = QCryptographicHash::Sha1;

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

/// In the order in which summaryFrom() takes them.
QCborArray toCbor(const GameSummary& game)
{
    QCborArray fields{indexOf(game.kind()),
                      game.header.id.toRfc4122(),
                      game.header.started.toMSecsSinceEpoch(),
                      game.header.lastMove.toMSecsSinceEpoch(),
                      static_cast<qint64>(game.header.seed),
                      game.header.assisted,
                      opponentToCbor(game.opponent, levelsOf(game.kind())),
                      static_cast<int>(game.verdict),
                      game.surrendered,
                      game.personMoved,
                      game.moves,
                      game.length,
                      game.cutShort,
                      game.scenario,
                      game.secret,
                      game.details};
    for (const int number : game.rules.numbers)
        fields << number;
    return fields;
}

GameSummary summaryFrom(const QCborArray& fields)
{
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0).toUTC();
    qsizetype taken = 0;
    const auto next = [&] { return fields.at(taken++); };
    const GameKind kind = allGames()[as<std::size_t>(next())];
    GameSummary game{.header = {.id = QUuid::fromRfc4122(next().toByteArray()),
                                .started = epoch.addMSecs(next().toInteger()),
                                .lastMove = epoch.addMSecs(next().toInteger()),
                                .seed = as<Seed>(next()),
                                .assisted = next().toBool()},
                     .rules = {kind},
                     .opponent = opponentFrom(next(), kind),
                     .verdict = as<Verdict>(next()),
                     .surrendered = next().toBool(),
                     .personMoved = next().toBool(),
                     .moves = as<int>(next()),
                     .length = as<int>(next()),
                     .cutShort = next().toBool(),
                     .scenario = next().toBool(),
                     .secret = next().toString(),
                     .details = next().toArray()};
    while (taken < fields.size())
        game.rules.numbers.push_back(as<int>(next()));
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
                                     file[3].isArray() ? std::optional(summaryFrom(file[3].toArray()))
                                                       : std::nullopt};
    }
    return index;
}

} // namespace gridfire::storage
