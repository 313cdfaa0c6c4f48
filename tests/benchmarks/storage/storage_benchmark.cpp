#include "battleship/record/body.h"
#include "record/codec.h"
#include "storage/disk/autosave.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "storage/statistics/statistics.h"
#include "war/record/body.h"

#include <QFile>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace gridfire::storage {
namespace {

Record sample(GameKind kind)
{
    const QString name = kind == kWar ? "war" : "battleship";
    return *readRecord(GRIDFIRE_SOURCE_DIR "/tests/storage/samples/" + name + "-v1.gridfire");
}

Record unfinished(GameKind kind)
{
    Record record = sample(kind);
    record.kind()->rewind(record, record.moveCount() - 1);
    return record;
}

/// 5,000 finished games, one in five a war.
void fillHistory(const QString& root)
{
    std::array records{sample(kBattleship), sample(kWar)};
    if (makeFolder(root + "/history"))
        qFatal("Cannot make the history");
    for (int game = 0; game < 5000; ++game) {
        Record& record = records[game % 5 == 0 ? 1 : 0];
        record.header = newHeader(static_cast<Seed>(game));
        QFile file(numberedPath(root + "/history/game", game + 1));
        if (!file.open(QIODevice::WriteOnly) || file.write(encode(record)) <= 0)
            qFatal("Cannot fill the history");
    }
}

enum class Index { Kept, Lost };

void statisticsOf5000Games(benchmark::State& state, Index index)
{
    const QTemporaryDir root;
    fillHistory(root.path());
    const History history(root.path());
    if (index == Index::Kept)
        history.games();
    for ([[maybe_unused]] auto iteration : state) {
        if (index == Index::Lost)
            QFile::remove(root.filePath("history.index"));
        if (tally(history.counted(history.games()), {.kind = kBattleship}).played != 4000)
            state.SkipWithError("Games are missing");
    }
}

void decodeRepeatedly(benchmark::State& state, const QByteArray& bytes)
{
    for ([[maybe_unused]] auto iteration : state) {
        if (!decode(bytes))
            state.SkipWithError("The record was refused");
    }
}

void readGame(benchmark::State& state, GameKind kind)
{
    decodeRepeatedly(state, encode(sample(kind)));
}

/// Empty turns, with a full army on the map to be looked at after each.
void readLongWar(benchmark::State& state)
{
    Record record = unfinished(kWar);
    auto& body = record.body.as<WarBody>();
    war::Game game = replay(body);
    while (std::ssize(game.moves()) < state.range() &&
           game.apply(game.awaitsChance() ? war::Move(war::Chance{}) : war::Move(war::EndTurn{}))) {
    }
    body.moves = game.moves();
    decodeRepeatedly(state, encode(record));
}

/// What a move costs the UI thread.
void saveAsTheCallerSeesIt(benchmark::State& state)
{
    const QTemporaryDir root;
    const Record record = unfinished(kWar);
    Autosave autosave(root.path());
    for ([[maybe_unused]] auto iteration : state)
        autosave.save(record);
}

void saveUntilOnDisk(benchmark::State& state, GameKind kind)
{
    const QTemporaryDir root;
    const Record record = unfinished(kind);
    Autosave autosave(root.path());
    for ([[maybe_unused]] auto iteration : state) {
        autosave.save(record);
        autosave.flush();
    }
}

void resumeAtLaunch(benchmark::State& state)
{
    const QTemporaryDir root;
    for (const GameKind kind : allGames())
        Autosave(root.path()).begin(unfinished(kind));
    for ([[maybe_unused]] auto iteration : state) {
        if (!Autosave(root.path()).resumeLatest())
            state.SkipWithError("No game was found");
    }
}

BENCHMARK_CAPTURE(statisticsOf5000Games, indexed, Index::Kept)->Iterations(5);
BENCHMARK_CAPTURE(statisticsOf5000Games, rebuilding, Index::Lost)->Iterations(1);
BENCHMARK_CAPTURE(readGame, battleship, kBattleship);
BENCHMARK_CAPTURE(readGame, war, kWar);
BENCHMARK(readLongWar)->Arg(kMaxMoves / 10)->Arg(kMaxMoves);
BENCHMARK(saveAsTheCallerSeesIt)->Iterations(1000);
BENCHMARK_CAPTURE(saveUntilOnDisk, battleship, kBattleship)->Iterations(100);
BENCHMARK_CAPTURE(saveUntilOnDisk, war, kWar)->Iterations(100);
BENCHMARK(resumeAtLaunch)->Iterations(100);

} // namespace
} // namespace gridfire::storage
