#include "storage/disk/known_secrets.h"

#include "storage/disk/files.h"
#include "storage/disk/history.h"

#include <algorithm>

namespace gridfire::storage {
namespace {

bool anotherSaveTells(const Record& save, const Record& record)
{
    return save.header.id == record.header.id &&
           (save.header.assisted || (hasMoves(save) && !continues(record, withoutUndoable(save))));
}

bool anotherBattleTells(const GameSummary& other, const GameSummary& game)
{
    const bool looked = other.personMoved || other.header.assisted;
    return looked && other.header.id != game.header.id && other.header.seed == game.header.seed &&
           other.secret == game.secret;
}

} // namespace

bool couldKnowSecrets(const QString& root, const Record& record, std::vector<Record> others)
{
    const History history(root);
    QStringList files = history.savesOf(record);
    // Its saves may have been renamed, which matters only where a game is taken up part way.
    if (hasMoves(record) && !isOver(record)) {
        for (const GameSummary& past :
             history.gamesWhere("id", record.header.id.toString(QUuid::WithoutBraces))) {
            if (past.header.id == record.header.id)
                files += past.copies + QStringList(past.path);
        }
        files.removeDuplicates();
    }
    for (const QString& path : std::as_const(files)) {
        if (auto other = readRecord(path))
            others.push_back(*std::move(other));
    }
    if (std::ranges::any_of(others, [&](const Record& other) { return anotherSaveTells(other, record); }))
        return true;

    // Only a seed that the player chose comes twice, which spares most games a look at the whole history.
    const auto game = record.kind()->mayRepeatSecret(record) ? summarise(record) : std::nullopt;
    if (!game || game->secret.isEmpty())
        return false;
    std::vector<GameSummary> earlier =
        history.gamesWhere("seed", QString::number(static_cast<quint64>(record.header.seed)));
    for (const Record& other : others) {
        if (auto summary = summarise(other))
            earlier.push_back(*std::move(summary));
    }
    return std::ranges::any_of(earlier,
                               [&](const GameSummary& other) { return anotherBattleTells(other, *game); });
}

} // namespace gridfire::storage
