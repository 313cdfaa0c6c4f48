#pragma once

#include "record/record.h"

namespace gridfire::control {

/// In a new game the person takes the first seat, whoever starts.
inline constexpr Seat kPersonSeat = Seat::First;
inline constexpr Seat kComputerSeat = Seat::Second;

/// Between two people, You is the first seat and Computer the second.
enum class Starter { You, Computer, Toss };
inline constexpr Names<Starter, 3> kStarterNames{{"you", "computer", "toss"}};

inline Seat startingSeat(Starter starter, Seed seed)
{
    if (starter == Starter::Toss)
        return Random(seed, "toss").pick(kSeats);
    return starter == Starter::You ? kPersonSeat : kComputerSeat;
}

// These are for any game's options that have a `level`, `people` and a `starter`.

storage::Seats seatsFor(const auto& options)
{
    if (options.people)
        return {storage::Person{options.people->first}, storage::Person{options.people->second}};
    return storage::personAgainst(options.level);
}

/// The same players. Between two people the other one starts.
void seatAgain(const storage::Seats& seats, Seat lastStarter, auto& options)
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
