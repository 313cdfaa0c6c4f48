#include "record/common_json.h"

namespace gridfire::storage {
namespace {

Occupant readOccupant(const Field& record, GameKind kind, Seat seat)
{
    const Field field = record["seats"][kSeatNames[seat]];
    const std::string keyword = lowercased(trimmed(field.text()));
    if (const auto plan = parseLevel(kind->plans(), keyword))
        return Computer{*plan};
    const bool remoteComputer = keyword == keywordOf(Remote{.computer = true});
    const bool remote = remoteComputer || keyword == keywordOf(Remote{});
    if (!remote && keyword != keywordOf(Person{}))
        return Computer{field.parsed(parseLevel(kind->levels(), keyword),
                                     "one of person, " + listLevels(kind->levels()))};

    const Field given = record["names"].orEmpty()[kSeatNames[seat]];
    const QString name = given.present() ? plainName(toQString(given.text())) : QString();
    if (name.size() > kMaxNameLength)
        given.reject("a name of at most " + std::to_string(kMaxNameLength) + " characters");
    return remote ? Occupant(Remote{name, remoteComputer}) : Person{name};
}

} // namespace

void playMoves(const Field& record, const std::function<std::optional<MoveFault>(std::string_view)>& play)
{
    const QJsonArray moves = record["moves"].array();
    if (moves.size() > kMaxMoves)
        throw ReadError{ReadCause::TooManyMoves};
    int number = 0;
    for (const auto& move : moves) {
        ++number;
        if (!move.isString())
            throw ReadError{ReadCause::BadMove, number, {}, "expected a string"};
        const QString text = move.toString();
        // simplified() also turns the no-break spaces of word processors into plain ones.
        if (const auto fault = play(text.simplified().toStdString())) {
            const QString letter = foreignLetterIn(text);
            throw ReadError{fault->cause, number, excerpt(text),
                            letter.isEmpty() ? toQString(fault->reason) : letter};
        }
    }
}

void writeOccupants(const Seats& seats, QJsonObject& record)
{
    record["seats"] = writeSeats(seats, [](const Occupant& each) { return toQString(keywordOf(each)); });
    if (!nameOf(seats.first).isEmpty() || !nameOf(seats.second).isEmpty())
        record["names"] = writeSeats(seats, nameOf);
}

Seats readOccupants(const Field& record, GameKind kind)
{
    Seats seats{readOccupant(record, kind, Seat::First), readOccupant(record, kind, Seat::Second)};
    if (isRemote(seats.first) && isRemote(seats.second))
        record["seats"].reject("at most one remote seat");
    return seats;
}

} // namespace gridfire::storage
