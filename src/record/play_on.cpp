#include "record/play_on.h"

namespace gridfire::storage {
namespace {

void forgetPlans(BattleshipBody& body)
{
    body.notes = {};
    body.called = {};
}

void forgetPlans(WarBody& body)
{
    body.standingOrders = {};
    body.rallyFlags = {};
}

void seatPerson(Seats& seats)
{
    if (!isPerson(seats[viewingSeat(seats)]))
        seats.first = Person{};
    // A fixed plan is a yardstick, and no opponent for a person.
    for (const Seat seat : kSeats) {
        if (skillOf<war::FixedPlan>(seats[seat]))
            seats[seat] = Computer{war::Level::Officer};
    }
}

} // namespace

bool mayPlayOnFrom(const Record& record)
{
    const auto* battle = std::get_if<BattleshipBody>(&record.body);
    return !record.network || (isOver(record) && (battle == nullptr || replay(*battle)));
}

Record playOnFrom(Record record, int moveCount)
{
    const bool rewound = moveCount < record.moveCount();
    const Header earlier = std::exchange(record.header, newHeader(record.header.seed));
    record.header.seatSeeds = earlier.seatSeeds;
    record.header.luckSeed = earlier.luckSeed;
    record.header.assisted = true;
    if (const auto remote = remoteSeat(record.seats)) {
        record.seats[*remote] = record.kind() == GameKind::War ? Computer{war::Level::Officer}
                                                               : Computer{battleship::Level::Captain};
        record.network.reset();
    }
    seatPerson(record.seats);
    std::visit(
        [&](auto& body) {
            body.moves.erase(body.moves.begin() + moveCount, body.moves.end());
            if (rewound)
                forgetPlans(body);
        },
        record.body);
    return record;
}

} // namespace gridfire::storage
