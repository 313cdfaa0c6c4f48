#include "record/record.h"

#include <QRandomGenerator>

namespace gridfire::storage {

Header newHeader(Seed seed)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {QUuid::createUuid(), now, now, seed};
}

Seed newSeed()
{
    return Seed{QRandomGenerator::system()->generate64()};
}

QString seedText(Seed seed)
{
    return QString::number(static_cast<quint64>(seed));
}

GameKey keyOf(const Record& record)
{
    return {record.header.id, isRemote(record.seats.first)};
}

bool isAgainstComputer(const Record& record)
{
    return !record.network && !betweenPeople(record.seats) &&
           !(record.kind()->solitary() && hasMoves(record));
}

Seed seedOf(const Record& record, Seat seat)
{
    const Header& header = record.header;
    if (const auto own = header.seatSeeds[seat])
        return *own;
    if (isComputer(record.seats[seat]))
        return header.seed;
    return Random(header.seed, "person", seat == viewingSeat(record.seats) ? 0 : 1).nextSeed();
}

bool isOver(const Record& record)
{
    return record.kind()->isOver(record);
}

bool isClosed(const Record& record)
{
    return record.network ? record.network->closed() : isOver(record);
}

bool keepsSecrets(const Record& record)
{
    const bool hasOtherPerson = record.network ? !record.network->closed() : betweenPeople(record.seats);
    return hasOtherPerson && !isOver(record);
}

bool canResume(const Record& record)
{
    if (!record.network || isClosed(record))
        return !isClosed(record);
    // A host that listens can be found again only once the guest has used the key.
    const auto& link = record.network->link;
    const bool holdsSeat = link && !link->key.isEmpty() && isRemote(record.seats.first);
    return link && (record.network->stage != Stage::Inviting || holdsSeat || link->letters);
}

Record withoutLink(Record record)
{
    if (record.network)
        record.network = record.network->withoutSecrets();
    return record;
}

bool hasMoves(const Record& record)
{
    return record.kind()->hasMoves(record);
}

Record withoutUndoable(Record record)
{
    record.kind()->rewind(record, record.moveCount() - record.kind()->undoableMoves(record));
    return record;
}

bool continues(const Record& later, const Record& earlier)
{
    return later.header.id == earlier.header.id && later.kind() == earlier.kind() &&
           later.kind()->continues(later, earlier);
}

bool mayPlayOnFrom(const Record& record)
{
    return !record.network || (isOver(record) && record.kind()->holdsBothSides(record));
}

Record playOnFrom(Record record, int moveCount)
{
    const GameKind kind = record.kind();
    const Header earlier = std::exchange(record.header, newHeader(record.header.seed));
    record.header.seatSeeds = earlier.seatSeeds;
    record.header.luckSeed = earlier.luckSeed;
    record.header.assisted = true;
    record.network.reset();
    for (const Seat seat : kSeats) {
        // A plan is a yardstick, and no opponent for a person.
        if (isRemote(record.seats[seat]) || parseLevel(kind->plans(), keywordOf(record.seats[seat])))
            record.seats[seat] = Computer{kind->standIn()};
    }
    if (!isPerson(record.seats[viewingSeat(record.seats)]))
        record.seats.first = Person{};
    if (moveCount < record.moveCount())
        kind->rewind(record, moveCount);
    return record;
}

std::optional<GameKind> parseGame(std::string_view name)
{
    const auto found = std::ranges::find(allGames(), lowercased(trimmed(name)), &GameType::name);
    return found != allGames().end() ? std::optional(*found) : std::nullopt;
}

std::string listGames()
{
    std::string joined;
    for (const GameKind kind : allGames())
        joined.append(joined.empty() ? "" : ", ").append(kind->name());
    return joined;
}

int indexOf(GameKind kind)
{
    return static_cast<int>(std::ranges::find(allGames(), kind) - allGames().begin());
}

} // namespace gridfire::storage
