#include "record/play_on.h"

#include <utility>

namespace gridfire::storage {

bool mayPlayOnFrom(const Record& record)
{
    return !record.network || (isOver(record) && record.kind()->holdsBothSides(record));
}

Record playOnFrom(Record record, int moveCount)
{
    const GameKind kind = record.kind();
    const Header earlier = std::exchange(record.header, newHeader(record.header.seed));
    record.header.seatSeeds = earlier.seatSeeds;
    record.header.luckSeed = earlier.luckSeed;
    record.header.assisted = true;
    record.network.reset();
    for (const Seat seat : kSeats) {
        // A plan is a yardstick, and no opponent for a person.
        if (isRemote(record.seats[seat]) || parseLevel(kind->plans(), keywordOf(record.seats[seat])))
            record.seats[seat] = Computer{kind->standIn()};
    }
    if (!isPerson(record.seats[viewingSeat(record.seats)]))
        record.seats.first = Person{};
    if (moveCount < record.moveCount())
        kind->rewind(record, moveCount);
    return record;
}

} // namespace gridfire::storage
