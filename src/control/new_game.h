#pragma once

#include "control/starter.h"
#include "record/record.h"

// For any game's options that have a `level`, `people` and a `starter`.

namespace gridfire::control {

template <class Options>
storage::Seats seatsFor(const Options& options)
{
    if (options.people)
        return {storage::Person{options.people->first}, storage::Person{options.people->second}};
    return storage::personAgainst(options.level);
}

/// The same players. Between two people the other one starts.
template <class Options>
void seatAgain(const storage::Seats& seats, Seat lastStarter, Options& options)
{
    if (!betweenPeople(seats)) {
        const storage::Occupant& opponent = seats[opponentOf(viewingSeat(seats))];
        options.level = storage::skillOf<decltype(options.level)>(opponent).value_or(options.level);
        return;
    }
    options.people = namesOfPeople(seats);
    options.starter = lastStarter == Seat::First ? Starter::Computer : Starter::You;
}

} // namespace gridfire::control
