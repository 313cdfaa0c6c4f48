#pragma once

#include "record/json_field.h"
#include "record/record.h"

// The parts of a record that the games write alike.
namespace gridfire::storage {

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

/// What a person keeps for themselves, under `key`. Two people's go under `key` + "_by_seat".
template <class T, class Write>
void writePersonal(QJsonObject& record, const QString& key, const PerSeat<T>& values, const Seats& seats,
                   Write write)
{
    if (betweenPeople(seats))
        record[key + "_by_seat"] = writeSeats(values, write);
    else
        record[key] = write(values[viewingSeat(seats)]);
}

template <class Read>
auto readPersonal(const Field& record, const std::string& key, const Seats& seats, Read read)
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
