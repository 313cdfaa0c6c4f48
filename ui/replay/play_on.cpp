#include "ui/replay/play_on.h"

namespace gridfire::ui::replay {
namespace {

template <class Level>
void seatPerson(PerSeat<std::optional<Level>>& players, Level standIn)
{
    const Seat person = viewingSeat(players);
    players[person].reset();
    players[opponentOf(person)] = players[opponentOf(person)].value_or(standIn);
}

void handOver(storage::BattleshipBody& body, bool rewound)
{
    seatPerson(body.players, battleship::Level::Captain);
    if (rewound)
        body.notes.clear();
}

void handOver(storage::WarBody& body, bool rewound)
{
    seatPerson(body.players, war::Level::Officer);
    body.plans = {};
    if (rewound)
        body.standingOrders.clear();
}

} // namespace

storage::Record playOnFrom(storage::Record record, int moveCount)
{
    const bool rewound = moveCount < record.moveCount();
    record.header = storage::newHeader(record.header.seed);
    record.header.assisted = true;
    std::visit(
        [&](auto& body) {
            body.moves.erase(body.moves.begin() + moveCount, body.moves.end());
            handOver(body, rewound);
        },
        record.body);
    return record;
}

} // namespace gridfire::ui::replay
