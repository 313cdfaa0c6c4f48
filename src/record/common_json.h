#pragma once

#include "record/json_field.h"
#include "record/record.h"

// The parts of a record that the games write alike.
namespace gridfire::storage {

/// {"first": write(values.first), "second": write(values.second)}
QJsonObject writeSeats(const auto& values, auto write)
{
    QJsonObject json;
    for (const Seat seat : kSeats)
        json[toQString(kSeatNames[seat])] = write(values[seat]);
    return json;
}

auto readSeats(const Field& field, auto read)
{
    return PerSeat<decltype(read(field))>{read(field[kSeatNames[Seat::First]]),
                                          read(field[kSeatNames[Seat::Second]])};
}

/// What a person keeps for themselves, under `key`. Two people's go under `key` + "_by_seat".
void writePersonal(QJsonObject& record, const QString& key, const auto& values, const Seats& seats,
                   auto write)
{
    if (betweenPeople(seats))
        record[key + "_by_seat"] = writeSeats(values, write);
    else
        record[key] = write(values[viewingSeat(seats)]);
}

auto readPersonal(const Field& record, const std::string& key, const Seats& seats, auto read)
{
    const Field bySeat = record[key + "_by_seat"];
    if (betweenPeople(seats) && bySeat.present())
        return readSeats(bySeat, read);
    PerSeat<decltype(read(record))> values;
    values[viewingSeat(seats)] = read(record[key]);
    return values;
}

struct MoveFault {
    ReadCause cause = ReadCause::IllegalMove;
    std::string reason;
};

/// Hands each of the record's moves to `play`, and throws the first fault as a ReadError with its number.
void playMoves(const Field& record, const std::function<std::optional<MoveFault>(std::string_view)>& play);

/// Adds "seats", and "names" where there are any.
void writeOccupants(const Seats& seats, QJsonObject& record);

/// Throws ReadError.
Seats readOccupants(const Field& record, GameKind kind);

} // namespace gridfire::storage
