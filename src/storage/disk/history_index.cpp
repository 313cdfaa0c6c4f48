#include "storage/disk/history_index.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace gridfire::storage {
namespace {

/// Raise the last number whenever a summary changes its fields or their meaning.
constexpr QByteArrayView kIndexLayout = "gridfire " GRIDFIRE_VERSION " index 8";
constexpr auto kIndexHash = QCryptographicHash::Sha1;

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
    return kind->levels().at(value.toInteger());
}

/// Those that a QDataStream writes and reads as they are.
auto plainFieldsOf(auto& game)
{
    return std::tie(game.header.id, game.header.started, game.header.lastMove, game.header.assisted,
                    game.verdict, game.surrendered, game.personMoved, game.moves, game.length, game.cutShort,
                    game.scenario, game.secret, game.details);
}

void writeSummary(QDataStream& out, const GameSummary& game)
{
    out << indexOf(game.kind()) << static_cast<quint64>(game.header.seed)
        << opponentToCbor(game.opponent, levelsOf(game.kind()))
        << QList<int>(game.rules.numbers.begin(), game.rules.numbers.end());
    std::apply([&out](const auto&... field) { ((out << field), ...); }, plainFieldsOf(game));
}

GameSummary readSummary(QDataStream& in)
{
    int kind = 0;
    quint64 seed = 0;
    QCborValue opponent;
    QList<int> numbers;
    in >> kind >> seed >> opponent >> numbers;
    GameSummary game{.header = {.seed = Seed{seed}},
                     .rules = {allGames()[kind], {numbers.begin(), numbers.end()}},
                     .opponent = opponentFrom(opponent, allGames()[kind])};
    std::apply([&in](auto&... field) { ((in >> field), ...); }, plainFieldsOf(game));
    return game;
}

/// Goes before the entries. An index that matches it was written by this code, so its values need no
/// checking.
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
    QByteArray content;
    QDataStream out(&content, QIODevice::WriteOnly);
    for (const auto& [name, entry] : index) {
        out << name << entry.stamp.size << entry.stamp.modified << entry.game.has_value();
        if (entry.game)
            writeSummary(out, *entry.game);
    }
    return checksumOf(content) + content;
}

HistoryIndex decodeIndex(const QByteArray& bytes)
{
    const int checksumSize = QCryptographicHash::hashLength(kIndexHash);
    const QByteArray content = bytes.mid(checksumSize);
    if (bytes.left(checksumSize) != checksumOf(content))
        return {};
    HistoryIndex index;
    for (QDataStream in(content); !in.atEnd();) {
        QString name;
        FileStamp stamp;
        bool summarised = false;
        in >> name >> stamp.size >> stamp.modified >> summarised;
        index[name] = {stamp, summarised ? std::optional(readSummary(in)) : std::nullopt};
    }
    return index;
}

} // namespace gridfire::storage
