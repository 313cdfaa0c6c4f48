#pragma once

#include "storage/record/json_field.h"
#include "storage/record/record.h"

#include <functional>

// The parts of a record that both games write alike.
namespace gridfire::storage {

inline constexpr std::string_view kPerson = "person";

/// {"first": write(values.first), "second": write(values.second)}
template <class T, class Write>
QJsonObject writeSeats(const PerSeat<T>& values, Write write)
{
    QJsonObject json;
    for (const Seat seat : kSeats)
        json[toQString(kSeatNames[seat])] = write(values[seat]);
    return json;
}

template <class Read>
auto readSeats(const Field& field, Read read)
{
    return PerSeat<decltype(read(field))>{read(field[kSeatNames[Seat::First]]),
                                          read(field[kSeatNames[Seat::Second]])};
}

template <class Level, std::size_t Count>
QJsonObject writePlayers(const PerSeat<std::optional<Level>>& players, const Names<Level, Count>& levels)
{
    return writeSeats(players, [&](auto level) { return toQString(level ? levels[*level] : kPerson); });
}

template <class Level, std::size_t Count>
PerSeat<std::optional<Level>> readPlayers(const Field& seats, const Names<Level, Count>& levels)
{
    return readSeats(seats, [&](const Field& seat) -> std::optional<Level> {
        if (lowercased(trimmed(seat.text())) == kPerson)
            return std::nullopt;
        return seat.parsed(levels.parse(seat.text()), "one of person, " + levels.list());
    });
}

struct MoveFault {
    ReadCause cause = ReadCause::IllegalMove;
    std::string reason;
};

/// Hands each of the record's moves to `play`, and throws the first fault as a ReadError with its number.
void playMoves(const Field& record, const std::function<std::optional<MoveFault>(std::string_view)>& play);

} // namespace gridfire::storage
