#include "cli/game_commands.h"
#include "record/common_json.h"
#include "storage/disk/files.h"

#include <QJsonDocument>

#include <ostream>

namespace gridfire::cli {
namespace {

QJsonValue seatOrNull(std::optional<Seat> seat)
{
    return seat ? QJsonValue(toQString(kSeatNames[*seat])) : QJsonValue();
}

QString shownName(const storage::Occupant& occupant)
{
    return storage::oneLine(nameOf(occupant));
}

std::string occupantText(const storage::Occupant& occupant)
{
    const std::string keyword(keywordOf(occupant));
    const std::string name = shownName(occupant).toStdString();
    return name.empty() ? keyword : name + " (" + keyword + ')';
}

QString findingText(const storage::FairPlay& found)
{
    QString text = toQString(storage::kFindingNames[found.finding]);
    if (!found.said.isEmpty())
        text += QString(", at move %1: %2").arg(QString::number(found.move), found.said);
    return found.truth.isEmpty() ? text : text + ", which is " + found.truth;
}

void showAsJson(const storage::Record& record, const Position& position, std::ostream& out)
{
    const auto keyword = [](const storage::Occupant& occupant) { return toQString(keywordOf(occupant)); };
    const QJsonObject json{
        {"game", toQString(record.kind()->name())},
        {"rules", toQString(position.rules)},
        {"seats", storage::writeSeats(record.seats, keyword)},
        {"names", storage::writeSeats(record.seats, shownName)},
        {"seed", position.hidden ? QJsonValue() : storage::seedText(record.header.seed)},
        {"assisted", record.header.assisted},
        {"moves", record.moveCount()},
        {"over", isOver(record)},
        {"winner", seatOrNull(position.winner)},
        {"to_move", seatOrNull(position.toMove)},
        {"finding",
         record.network ? toQString(storage::kFindingNames[record.network->fairPlay.finding]) : QJsonValue()},
        {"hidden", position.hidden},
        {"position", position.json},
        {"code", storage::onlyIf(!position.code.isEmpty(), position.code)}};
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void showAsText(const storage::Record& record, const Position& position, std::ostream& out)
{
    const auto seatText = [&](Seat seat) {
        const std::string name = shownName(record.seats[seat]).toStdString();
        return std::string(kSeatNames[seat]) + (name.empty() ? "" : " (" + name + ')');
    };
    out << "game    " << record.kind()->name() << " (" << position.rules << ")\n"
        << "first   " << occupantText(record.seats.first) << '\n'
        << "second  " << occupantText(record.seats.second) << '\n';
    if (!position.hidden)
        out << "seed    " << static_cast<std::uint64_t>(record.header.seed) << '\n';
    out << "moves   " << record.moveCount() << (record.header.assisted ? ", assisted\n" : "\n");
    if (position.winner)
        out << "winner  " << seatText(*position.winner) << '\n';
    else if (isOver(record))
        out << "winner  nobody: a draw\n";
    else if (position.toMove)
        out << "to move " << seatText(*position.toMove) << '\n';
    if (record.network)
        out << "finding " << findingText(record.network->fairPlay).toStdString() << '\n';
    out << '\n' << position.picture;
    if (position.hidden)
        out << "\nTwo people are still playing this game, so its secrets are left out until it ends.\n";
}

} // namespace

void runShow(const QStringList& arguments, const Console& console, Games games)
{
    // Scripts may still pass --reveal, which changes nothing.
    const Options options(arguments, {.switches = {"json", "reveal"}, .operand = "FILE"});
    const storage::Record record = orFail(storage::readRecord(options.operand()), options.operand() + ": ");
    (options.has("json") ? showAsJson : showAsText)(record, positionOf(record, games), console.out);
}

} // namespace gridfire::cli
