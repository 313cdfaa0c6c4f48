#include "battleship/play/new_game.h"

#include "battleship/ai/shooter.h"

namespace gridfire::control {

storage::Record newRecord(const BattleshipOptions& options)
{
    storage::Header header = storage::newHeader(options.seed.value_or(storage::newSeed()));
    const storage::Seats seats = seatsFor(options);
    // The game's seed is left to the computer alone, since its shots are checked by that.
    for (const Seat seat : kSeats) {
        if (!options.seed && isPerson(seats[seat]))
            header.seatSeeds[seat] = storage::newSeed();
    }
    storage::BattleshipBody body{.rules = options.rules,
                                 .starter = startingSeat(options.starter, header.seed)};
    body.fleets.first = body.fleets.second = battleship::Draft(options.rules.fleet.size());
    body.tossed = options.starter == Starter::Toss;
    if (!options.people) {
        body.salt = storage::newSalt();
        body.aiRevision = battleship::aiRevisionFor(body.habits);
        body.seedGiven = options.seed.has_value();
    }
    return {header, body, seats};
}

BattleshipOptions battleshipRematch(const storage::Record& record, Starter starter)
{
    const auto& body = record.body.as<storage::BattleshipBody>();
    BattleshipOptions options{.rules = body.rules, .starter = starter};
    seatAgain(record.seats, body.starter, options);
    return options;
}

} // namespace gridfire::control
