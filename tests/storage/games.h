#pragma once

#include "record/record.h"

#include <QByteArray>

// Records for the storage suites.
namespace gridfire::storage {

/// Rules, seats, weights, notes and length all drawn from the seed; it may be in placement, under way or
/// over.
Record randomBattleship(std::uint64_t seed);
Record randomWar(std::uint64_t seed, int roundCap = 6);

/// A person against a sailor on a 5x5 board, with one ship each: the person's on A1-B1, the computer's on
/// A5-B5. The seats take turns. The person first wastes `misses` shots, at most 14, then sinks the ship and
/// wins.
Record quickWin(int misses = 0);
Record quickLoss();

/// The record as it stood after its first `moves` moves.
Record cutTo(Record record, int moves);

QString samplePath(const QString& name);
QByteArray fileBytes(const QString& path);
void putFile(const QString& path, const QByteArray& bytes);

} // namespace gridfire::storage
