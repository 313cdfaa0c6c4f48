#pragma once

#include <array>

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

} // namespace gridfire
