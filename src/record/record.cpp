#include "record/record.h"

#include <QRandomGenerator>

#include <algorithm>

namespace gridfire::storage {
Header newHeader(Seed seed)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {QUuid::createUuid(), now, now, seed};
}

Seed newSeed()
{
    return Seed{QRandomGenerator::system()->generate64()};
}

Seed seedOf(const Record& record, Seat seat)
{
    const Header& header = record.header;
    if (const auto own = header.seatSeeds[seat])
        return *own;
    if (isComputer(record.seats[seat]))
        return header.seed;
    return Random(header.seed, "person", seat == viewingSeat(record.seats) ? 0 : 1).nextSeed();
}

bool isOver(const Record& record)
{
    return record.kind()->isOver(record);
}

bool isClosed(const Record& record)
{
    return record.network ? record.network->closed : isOver(record);
}

bool keepsSecrets(const Record& record)
{
    const bool hasOtherPerson = record.network ? !record.network->closed : betweenPeople(record.seats);
    return hasOtherPerson && !isOver(record);
}

bool canResume(const Record& record)
{
    return !isClosed(record) &&
           (!record.network || (record.network->seating && record.network->exchange.begun));
}

Record withoutSeating(Record record)
{
    if (record.network) {
        record.network->seating.reset();
        record.network->exchange = {};
    }
    return record;
}

bool hasMoves(const Record& record)
{
    return record.kind()->hasMoves(record);
}

Record withoutUndoable(Record record)
{
    record.kind()->dropUndoable(record);
    return record;
}

bool continues(const Record& later, const Record& earlier)
{
    return later.header.id == earlier.header.id && later.kind() == earlier.kind() &&
           later.kind()->continues(later, earlier);
}

} // namespace gridfire::storage
