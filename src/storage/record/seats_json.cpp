#include "storage/record/seats_json.h"

#include "storage/record/common_json.h"

namespace gridfire::storage {
namespace {

QString nameIn(const Occupant& occupant)
{
    const auto* person = std::get_if<Person>(&occupant);
    return person != nullptr ? person->name : QString();
}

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

Person readPerson(const Field& names, Seat seat)
{
    QString name = textOfSeat(names, seat);
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (name.size() > kMaxNameLength)
        names[kSeatNames[seat]].reject("a name of at most " + std::to_string(kMaxNameLength) + " characters");
    return {name.simplified()};
}

template <class Level, std::size_t Count>
Computer readLevel(const Field& field, const Names<Level, Count>& levels)
{
    return {field.parsed(levels.parse(field.text()), "one of person, " + levels.list())};
}

Occupant readOccupant(const Field& record, GameKind kind, Seat seat)
{
    const Field field = record["seats"][kSeatNames[seat]];
    if (lowercased(trimmed(field.text())) == keywordOf(Person{}))
        return readPerson(record["names"], seat);
    if (kind == GameKind::Battleship)
        return readLevel(field, battleship::kLevelNames);
    const Computer level = readLevel(field, war::kLevelNames);
    const auto plan = war::kFixedPlanNames.parse(textOfSeat(record["plans"], seat).toStdString());
    return plan ? Computer{*plan} : level;
}

} // namespace

void writeOccupants(const Seats& seats, QJsonObject& record)
{
    record["seats"] = writeSeats(seats, levelIn);
    for (const auto& [key, textOf] : {std::pair{"names", &nameIn}, std::pair{"plans", &planIn}}) {
        if (!textOf(seats.first).isEmpty() || !textOf(seats.second).isEmpty())
            record[key] = writeSeats(seats, textOf);
    }
}

Seats readOccupants(const Field& record, GameKind kind)
{
    return {readOccupant(record, kind, Seat::First), readOccupant(record, kind, Seat::Second)};
}

} // namespace gridfire::storage
