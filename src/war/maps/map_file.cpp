#include "war/maps/map_file.h"

#include "record/codec.h"
#include "record/common_json.h"
#include "record/compression.h"
#include "storage/disk/files.h"
#include "war/maps/drawing.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>
#include <QtEndian>

namespace gridfire::storage {
namespace {

/// Room for the largest code, wrapped and quoted.
constexpr qsizetype kMostCodeCharacters = 2 * kMostSharedMapBytes;
constexpr auto kCodeAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QJsonObject without(QJsonObject json, const QJsonObject& usual)
{
    for (const QString& key : usual.keys()) {
        if (json.value(key) == usual[key])
            json.remove(key);
        else if (json.value(key).isObject())
            json[key] = without(json.value(key).toObject(), usual[key].toObject());
    }
    return json;
}

/// What the reader takes for granted in a map such as this.
QJsonObject usualKeysFor(const war::Setup& setup)
{
    QJsonObject rules = writeWarSetup({.extras = war::Extras::none(),
                                       .rules = war::rulesOf(setup.rules.name, setup.rules.revision)})
                            .value("rules")
                            .toObject();
    rules.remove("name");
    rules.remove("revision");
    QJsonObject scenario = writeScenario(war::usualScenarioOf(setup), {});
    scenario.remove("title");
    return {{"rules", rules},
            {"setup", QJsonObject{{"starter", "first"}, {"symmetric", false}}},
            {"scenario", scenario}};
}

/// For a file in which decode() has found nothing worse than faults.
MapFile readUnjudged(const QByteArray& bytes)
{
    const QJsonObject document = parseDocument(bytes);
    const Field json(migrate(document, Field(document)["version"].integer()));
    MapFile map{readScenarioSetup(json, Check::Draft), readNotes(json)};
    map.setup.scenario = readScenario(json, map.setup, Check::Draft);
    if (json["seats"].present())
        map.seats = readOccupants(json, kWar);
    if (json["seed"].present())
        map.seed = readSeed(json["seed"]);
    return map;
}

} // namespace

MapFile blankMap()
{
    return mapOf({{.extras = war::Extras::none(), .rules = war::kFrontlineRules}});
}

bool hasUsualNumbers(const war::Rules& rules)
{
    war::Rules usual = war::rulesOf(rules.name, rules.revision);
    usual.secondTurnBonus = std::min(rules.secondTurnBonus, 3 * usual.secondTurnBonus);
    return rules == usual;
}

MapFile mapOf(const WarBody& body)
{
    MapFile map{body.setup, body.notes.value_or(body.drawnMap.value_or(ScenarioNotes()))};
    map.setup.scenario = body.setup.scenario.value_or(war::usualScenarioOf(body.setup));
    map.notes.mission.reset();
    return map;
}

bool isPlain(const MapFile& map)
{
    const war::Setup& setup = map.setup;
    return setup.scenario == war::usualScenarioOf(setup) && hasUsualNumbers(setup.rules) &&
           unevenCells(setup.map).empty() && setup.map.layout.allBases().size() == 2 && !map.notes.gold &&
           !map.notes.silver;
}

WarBody gameOn(const MapFile& map, Seat starter)
{
    WarBody body{startedBy(map.setup, starter)};
    ScenarioNotes notes = map.notes;
    notes.mission.reset(); // Or any file could award the campaign's medals.
    if (isPlain(map))
        body.setup.scenario.reset();
    (isPlain(map) ? body.drawnMap : body.notes) = notes;
    return body;
}

QJsonObject writeMap(const MapFile& map)
{
    QJsonObject json = without(writeStart({.setup = map.setup, .notes = map.notes}), usualKeysFor(map.setup));
    json["format"] = "gridfire";
    json["version"] = kFormatVersion;
    json["game"] = "war";
    if (map.seats)
        writeOccupants(*map.seats, json);
    if (map.seed != Seed())
        json["seed"] = seedText(map.seed);
    return json;
}

QByteArray encodeMap(const MapFile& map)
{
    return QJsonDocument(writeMap(map)).toJson();
}

Result<MapFile, ReadError> decodeMap(const QByteArray& bytes, Check check)
{
    const auto record = decode(bytes);
    if (!record && (check == Check::Playable || record.error().cause != ReadCause::BadSetup))
        return record.error();
    try {
        if (!record || (scenarioNotesOf(*record) != nullptr && record->moveCount() == 0 && !record->network))
            return readUnjudged(bytes);
    } catch (const ReadError& error) {
        return record ? error : record.error();
    }
    // The ground of a war that is still being fought is a secret.
    if (record->kind() != kWar || !(isOver(*record) || scenarioNotesOf(*record) != nullptr))
        return ReadError{ReadCause::BadField, 0, "scenario", "this is a saved game, and not a map"};
    return mapOf(record->body.as<WarBody>());
}

Result<MapFile, ReadError> readMapFile(const QString& path, Check check)
{
    const auto bytes = readBytes(path);
    return bytes ? decodeMap(*bytes, check) : bytes.error();
}

bool canBeShared(const MapFile& map)
{
    const QJsonDocument whole(writeStart({.setup = map.setup, .notes = map.notes}));
    return whole.toJson(QJsonDocument::Compact).size() <= kMostSharedMapBytes;
}

QString codeOf(const MapFile& map)
{
    return packMapCode(QJsonDocument(writeMap(map)).toJson(QJsonDocument::Compact));
}

QString packMapCode(const QByteArray& json)
{
    const QByteArray packed = qCompress(json, 9);
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << qChecksum(packed) << packed;
    return kMapCodeStart + QString::fromLatin1(bytes.toBase64(kCodeAlphabet));
}

Result<MapFile, ReadError> readMapCode(const QString& text, Check check)
{
    const qsizetype start = text.indexOf(kMapCodeStart, 0, Qt::CaseInsensitive) + kMapCodeStart.size();
    // Qt passes over what is not of the alphabet, and the length says where the code ends.
    QDataStream stream(
        QByteArray::fromBase64(text.mid(start, kMostCodeCharacters).toLatin1(), kCodeAlphabet));
    quint16 checksum = 0;
    quint32 packedSize = 0;
    stream >> checksum >> packedSize;
    if (packedSize > kMostSharedMapBytes)
        return ReadError{ReadCause::CodeTooLarge};
    const QByteArray packed = stream.device()->read(packedSize);
    if (packed.size() < qsizetype{sizeof(quint32)} || qChecksum(packed) != checksum)
        return ReadError{ReadCause::CodeDamaged};
    // qCompress() puts the unpacked size first.
    const auto size = qFromBigEndian<quint32>(packed.constData());
    if (size > kMostSharedMapBytes)
        return ReadError{ReadCause::CodeTooLarge};
    const auto json = uncompressed(packed, size);
    return json && json->size() == size ? decodeMap(*json, check) : ReadError{ReadCause::CodeDamaged};
}

} // namespace gridfire::storage
