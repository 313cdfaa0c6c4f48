#include "cli/show.h"

#include "battleship/record/body.h"
#include "cli/options.h"
#include "cli/position.h"
#include "record/common_json.h"
#include "storage/disk/files.h"

#include <QJsonDocument>

#include <ostream>

namespace gridfire::cli {
namespace {

QJsonValue seatOrNull(std::optional<Seat> seat)
{
    return seat ? QJsonValue(storage::toQString(storage::kSeatNames[*seat])) : QJsonValue();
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
    QString text = storage::toQString(storage::kFindingNames[found.finding]);
    if (!found.said.isEmpty())
        text += QString(", at move %1: %2").arg(QString::number(found.move), found.said);
    return found.truth.isEmpty() ? text : text + ", which is " + found.truth;
}

/// Only what both players know. Of a war, that is the round.
Position publicPositionOf(const storage::Record& record)
{
    if (const auto* battle = record.body.find<storage::BattleshipBody>())
        return positionOf(*battle, record.seats, Ships::Hidden);
    Position position = positionOf(record);
    const int round = position.json.value("round").toInt();
    position.json = {{"round", round}};
    position.picture = "Round " + std::to_string(round) + '\n';
    return position;
}

void showAsJson(const storage::Record& record, const Position& position, bool hidden, std::ostream& out)
{
    const auto keyword = [](const storage::Occupant& occupant) {
        return storage::toQString(keywordOf(occupant));
    };
    const QString seed = QString::number(static_cast<quint64>(record.header.seed));
    const QJsonObject json{
        {"game", storage::toQString(record.kind()->name())},
        {"rules", storage::toQString(position.rules)},
        {"seats", storage::writeSeats(record.seats, keyword)},
        {"names", storage::writeSeats(record.seats, shownName)},
        {"seed", hidden ? QJsonValue() : seed},
        {"assisted", record.header.assisted},
        {"moves", record.moveCount()},
        {"over", position.winner.has_value()},
        {"winner", seatOrNull(position.winner)},
        {"to_move", seatOrNull(position.toMove)},
        {"finding", record.network
                        ? storage::toQString(storage::kFindingNames[record.network->fairPlay.finding])
                        : QJsonValue()},
        {"hidden", hidden},
        {"position", position.json}};
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void showAsText(const storage::Record& record, const Position& position, bool hidden, std::ostream& out)
{
    const auto seatText = [&](Seat seat) {
        const std::string name = shownName(record.seats[seat]).toStdString();
        return std::string(storage::kSeatNames[seat]) + (name.empty() ? "" : " (" + name + ')');
    };
    out << "game    " << record.kind()->name() << " (" << position.rules << ")\n"
        << "first   " << occupantText(record.seats.first) << '\n'
        << "second  " << occupantText(record.seats.second) << '\n';
    if (!hidden)
        out << "seed    " << static_cast<std::uint64_t>(record.header.seed) << '\n';
    out << "moves   " << record.moveCount() << (record.header.assisted ? ", assisted\n" : "\n");
    if (position.winner)
        out << "winner  " << seatText(*position.winner) << '\n';
    else if (position.toMove)
        out << "to move " << seatText(*position.toMove) << '\n';
    if (record.network)
        out << "finding " << findingText(record.network->fairPlay).toStdString() << '\n';
    out << '\n' << position.picture;
    if (hidden)
        out << "\nTwo people are still playing this game, so its secrets are left out; --reveal shows "
               "them.\n";
}

} // namespace

void runShow(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.switches = {"json", "reveal"}, .operand = "FILE"});
    const auto record = storage::readRecord(options.operand());
    if (!record)
        throw Failure{ExitStatus::BadInput, options.operand() + ": " + describe(record.error())};
    const bool hidden =
        (betweenPeople(record->seats) || record->network) && !isOver(*record) && !options.has("reveal");
    const Position position = hidden ? publicPositionOf(*record) : positionOf(*record);
    if (options.has("json"))
        showAsJson(*record, position, hidden, console.out);
    else
        showAsText(*record, position, hidden, console.out);
}

} // namespace gridfire::cli
