#pragma once

#include "common/names.h"
#include "common/random.h"
#include "common/seat.h"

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

} // namespace gridfire::control
