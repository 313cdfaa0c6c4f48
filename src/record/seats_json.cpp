#include "record/seats_json.h"

#include "record/common_json.h"
#include "war/record/body.h"

namespace gridfire::storage {
namespace {

QString planIn(const Occupant& occupant)
{
    return skillOf<war::FixedPlan>(occupant) ? toQString(keywordOf(occupant)) : QString();
}

/// Version 1 knows only levels here, so a plan has a key of its own and a level stands in for it.
QString levelIn(const Occupant& occupant)
{
    return toQString(planIn(occupant).isEmpty() ? keywordOf(occupant)
                                                : war::kLevelNames[war::Level::Officer]);
}

QString textOfSeat(const Field& bySeat, Seat seat)
{
    const bool given = bySeat.present() && bySeat[kSeatNames[seat]].present();
    return given ? toQString(bySeat[kSeatNames[seat]].text()).simplified() : QString();
}

QString readName(const Field& names, Seat seat)
{
    QString name = plainName(textOfSeat(names, seat));
    if (name.size() > kMaxNameLength)
        names[kSeatNames[seat]].reject("a name of at most " + std::to_string(kMaxNameLength) + " characters");
    return name;
}

Occupant readOccupant(const Field& record, GameKind kind, Seat seat)
{
    const Field field = record["seats"][kSeatNames[seat]];
    const std::string keyword = lowercased(trimmed(field.text()));
    if (keyword == keywordOf(Person{}))
        return Person{readName(record["names"], seat)};
    for (const bool computer : {false, true}) {
        if (keyword == keywordOf(Remote{.computer = computer}))
            return Remote{readName(record["names"], seat), computer};
    }
    const Level level =
        field.parsed(parseLevel(kind->levels(), keyword), "one of person, " + listLevels(kind->levels()));
    return Computer{
        parseLevel(kind->plans(), textOfSeat(record["plans"], seat).toStdString()).value_or(level)};
}

} // namespace

void writeOccupants(const Seats& seats, QJsonObject& record)
{
    record["seats"] = writeSeats(seats, levelIn);
    for (const auto& [key, textOf] : {std::pair{"names", &nameOf}, std::pair{"plans", &planIn}}) {
        if (!textOf(seats.first).isEmpty() || !textOf(seats.second).isEmpty())
            record[key] = writeSeats(seats, textOf);
    }
}

Seats readOccupants(const Field& record, GameKind kind)
{
    Seats seats{readOccupant(record, kind, Seat::First), readOccupant(record, kind, Seat::Second)};
    if (isRemote(seats.first) && isRemote(seats.second))
        record["seats"].reject("at most one remote seat");
    return seats;
}

} // namespace gridfire::storage
