#pragma once

#include "record/json_field.h"
#include "record/record.h"

#include <functional>

// The parts of a record that both games write alike.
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

/// What a person keeps for themselves. Where two share the computer, the second one's goes under the same key
/// in "second_person".
template <class T, class Write>
void writePersonal(QJsonObject& record, const QString& key, const PerSeat<T>& values, const Seats& seats,
                   Write write)
{
    record[key] = write(values[viewingSeat(seats)]);
    if (!betweenPeople(seats))
        return;
    QJsonObject second = record.value("second_person").toObject();
    second[key] = write(values.second);
    record["second_person"] = second;
}

template <class Read>
auto readPersonal(const Field& record, const std::string& key, const Seats& seats, Read read)
{
    PerSeat<decltype(read(record))> values;
    values[viewingSeat(seats)] = read(record[key]);
    if (betweenPeople(seats) && record["second_person"].present())
        values.second = read(record["second_person"][key]);
    return values;
}

struct MoveFault {
    ReadCause cause = ReadCause::IllegalMove;
    std::string reason;
};

/// Hands each of the record's moves to `play`, and throws the first fault as a ReadError with its number.
void playMoves(const Field& record, const std::function<std::optional<MoveFault>(std::string_view)>& play);

} // namespace gridfire::storage
