#include "cli/show.h"

#include "cli/options.h"
#include "cli/position.h"
#include "storage/disk/files.h"
#include "storage/record/common_json.h"

#include <QJsonDocument>

#include <ostream>

namespace gridfire::cli {
namespace {

QJsonValue seatOrNull(std::optional<Seat> seat)
{
    return seat ? QJsonValue(storage::toQString(storage::kSeatNames[*seat])) : QJsonValue();
}

void showAsJson(const storage::Record& record, const Position& position, std::ostream& out)
{
    const QJsonObject json{{"game", storage::toQString(storage::kGameNames[record.kind()])},
                           {"rules", storage::toQString(position.rules)},
                           {"seats", storage::writeSeats(record.seats,
                                                         [](const storage::Occupant& occupant) {
                                                             return storage::toQString(keywordOf(occupant));
                                                         })},
                           {"seed", QString::number(static_cast<quint64>(record.header.seed))},
                           {"assisted", record.header.assisted},
                           {"moves", record.moveCount()},
                           {"over", position.winner.has_value()},
                           {"winner", seatOrNull(position.winner)},
                           {"to_move", seatOrNull(position.toMove)},
                           {"position", position.json}};
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void showAsText(const storage::Record& record, const Position& position, std::ostream& out)
{
    out << "game    " << storage::kGameNames[record.kind()] << " (" << position.rules << ")\n"
        << "first   " << keywordOf(record.seats.first) << '\n'
        << "second  " << keywordOf(record.seats.second) << '\n'
        << "seed    " << static_cast<std::uint64_t>(record.header.seed) << '\n'
        << "moves   " << record.moveCount() << (record.header.assisted ? ", assisted\n" : "\n");
    if (position.winner)
        out << "winner  " << storage::kSeatNames[*position.winner] << '\n';
    else if (position.toMove)
        out << "to move " << storage::kSeatNames[*position.toMove] << '\n';
    out << '\n' << position.picture;
}

} // namespace

void runShow(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.switches = {"json"}, .operand = "FILE"});
    const auto record = storage::readRecord(options.operand());
    if (!record)
        throw Failure{ExitStatus::BadInput, options.operand() + ": " + describe(record.error())};
    const Position position = positionOf(*record);
    if (options.has("json"))
        showAsJson(*record, position, console.out);
    else
        showAsText(*record, position, console.out);
}

} // namespace gridfire::cli
