#pragma once

#include <array>
#include <optional>

namespace gridfire {

/// A side of a game, taken by a person or the computer. Which seat starts is part of the set-up.
enum class Seat { First, Second };

inline constexpr std::array<Seat, 2> kSeats{Seat::First, Seat::Second};

constexpr Seat opponentOf(Seat seat)
{
    return seat == Seat::First ? Seat::Second : Seat::First;
}

template <class T>
struct PerSeat {
    T first{};
    T second{};

    constexpr T& operator[](Seat seat) { return seat == Seat::First ? first : second; }
    constexpr const T& operator[](Seat seat) const { return seat == Seat::First ? first : second; }

    friend bool operator==(const PerSeat&, const PerSeat&) = default;
};

/// The person's seat, or the first if the computer has both. A seat with a level is the computer's.
template <class Level>
Seat viewingSeat(const PerSeat<std::optional<Level>>& players)
{
    return players.first && !players.second ? Seat::Second : Seat::First;
}

} // namespace gridfire
