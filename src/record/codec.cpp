#include "record/codec.h"

#include "record/common_json.h"
#include "record/sealing.h"

#include <QJsonDocument>

namespace gridfire::storage {
namespace {

QDateTime readTime(const Field& field, const QDateTime& otherwise)
{
    constexpr int kLastYear = 9999; // ISO 8601 has four digits for it.
    if (!field.present())
        return otherwise;
    QDateTime time = QDateTime::fromString(toQString(trimmed(field.text())), Qt::ISODateWithMs).toUTC();
    if (!time.isValid() || time.date().year() < 1 || time.date().year() > kLastYear)
        field.reject("a time such as 2025-03-09T18:30:00Z");
    return time;
}

std::optional<Seed> readOwnSeed(const Field& seed)
{
    return seed.present() ? std::optional(readSeed(seed)) : std::nullopt;
}

Record readFields(const QByteArray& bytes)
{
    constexpr int kFirstSealedVersion = 3;
    const QJsonObject document = parseDocument(bytes);
    const Field file(document);
    if (file["format"].value().toString().trimmed().toLower() != "gridfire")
        throw ReadError{ReadCause::NotARecord};
    file["version"].requireVersionUpTo(kFormatVersion);
    const int version = file["version"].integer();
    const Field record(migrate(version >= kFirstSealedVersion ? unseal(document) : document, version));
    const GameKind kind = record["game"].parsed(parseGame(record["game"].text()), "one of " + listGames());

    Header header{.started = readTime(record["started"], QDateTime::fromSecsSinceEpoch(0).toUTC())};
    header.lastMove = readTime(record["last_move"], header.started);
    if (kind->needsSeed(record) || record["seed"].present())
        header.seed = readSeed(record["seed"]);
    header.assisted = record["assisted"].flag();
    header.seatSeeds = readSeats(record["seeds"].orEmpty(), readOwnSeed);
    header.luckSeed = readOwnSeed(record["seeds"].orEmpty()["luck"]);
    // From the JSON rather than the bytes, so that a copy saved by another editor is the same game.
    header.id = record["id"].present()
                    ? record["id"].uuid()
                    : QUuid::createUuidV5(QUuid(), QJsonDocument(document).toJson(QJsonDocument::Compact));

    // A file that only sets a game up need not say who plays it.
    const bool unseated =
        !record["seats"].present() && !record["moves"].present() && !kind->needsSeed(record);
    const Seats seats = unseated ? personAgainst(kind->standIn()) : readOccupants(record, kind);
    Record read{header, kind->read(record, seats), seats};
    if (remoteSeat(seats))
        read.network = readNetworkGame(record["network"], read.moveCount());
    return read;
}

} // namespace

Seed readSeed(const Field& field)
{
    // Other tools round a JSON number past 2^53, so a seed is written as a string; a small one may be either.
    if (field.value().isDouble() && field.value().toDouble() <= std::numeric_limits<int>::max())
        return static_cast<Seed>(field.integer());
    return Seed{
        field.parsed(parseInteger<std::uint64_t>(trimmed(field.text())), "a 64-bit number in digits")};
}

QByteArray encode(const Record& record)
{
    const Header& header = record.header;
    QJsonObject json = record.kind()->write(record);
    writeOccupants(record.seats, json);
    json["format"] = "gridfire";
    json["version"] = kFormatVersion;
    json["game"] = toQString(record.kind()->name());
    json["id"] = header.id.toString(QUuid::WithoutBraces);
    json["started"] = header.started.toUTC().toString(Qt::ISODateWithMs);
    json["last_move"] = header.lastMove.toUTC().toString(Qt::ISODateWithMs);
    json["seed"] = seedText(header.seed);
    const auto own = [](std::optional<Seed> seed) {
        return onlyIf(seed.has_value(), seedText(seed.value_or(Seed{})));
    };
    const QJsonObject seeds{{"first", own(header.seatSeeds.first)},
                            {"second", own(header.seatSeeds.second)},
                            {"luck", own(header.luckSeed)}};
    if (!seeds.isEmpty())
        json["seeds"] = seeds;
    json["assisted"] = header.assisted;
    if (record.network)
        json["network"] = writeNetworkGame(*record.network);
    return QJsonDocument(keepsSecrets(record) ? seal(json) : json).toJson();
}

Result<Record, ReadError> decode(const QByteArray& bytes)
{
    if (bytes.size() > kMaxRecordBytes)
        return ReadError{ReadCause::TooLarge};
    try {
        return readFields(bytes);
    } catch (const ReadError& error) {
        return error;
    }
}

} // namespace gridfire::storage
