#include "war/cli/map_commands.h"

#include "record/text.h"
#include "war/maps/drawing.h"
#include "war/maps/library.h"
#include "war/maps/map_code.h"

#include <ostream>

namespace gridfire::cli {

storage::MapFile mapGiven(const QString& given, storage::Check check)
{
    const auto map = storage::findMap(given, check);
    if (map)
        return *map;
    const QString hint = map.error().cause == storage::ReadCause::Unreadable
                             ? "; the built-in maps are " + storage::builtInMapNames().join(", ")
                             : QString();
    throw Failure{ExitStatus::BadInput,
                  (storage::holdsMapCode(given) ? "the map" : given) + ": " + describe(map.error()) + hint};
}

std::optional<storage::MapFile> mapFrom(const Options& options)
{
    if (!options.has("map"))
        return std::nullopt;
    if (options.has("size"))
        throw Failure{ExitStatus::BadUsage, "--size does not go with --map"};
    storage::MapFile map = mapGiven(options.text("map"));
    const war::Setup before = map.setup;
    if (const auto rules = options.read("rules", war::kRuleSetNames); rules && rules != before.rules.name)
        map.setup.rules = war::rulesOf(*rules);
    settle(map.setup, before);
    if (const auto again = storage::decodeMap(encodeMap(map)); !again)
        options.reject("rules", "the map cannot be played so: " + describe(again.error()).toStdString());
    return map;
}

void requireSharable(const std::optional<storage::MapFile>& map)
{
    if (map && !canBeShared(*map))
        throw Failure{ExitStatus::BadInput,
                      "the map is too large to send: shorten its briefing or its goals"};
}

void runMaps(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.operand = "MAP", .operandIsOptional = true});
    if (!options.operand().isEmpty()) {
        console.out << encodeMap(mapGiven(options.operand())).toStdString();
        return;
    }
    for (const QString& name : storage::builtInMapNames()) {
        const storage::MapFile map = storage::builtInMap(name);
        const auto [width, height] = map.setup.map.layout.size;
        const QString line = QString("%1 %2 %3 %4")
                                 .arg(name, -14)
                                 .arg(QString("%1x%2").arg(width).arg(height), -6)
                                 .arg(storage::toQString(war::kRuleSetNames[map.setup.rules.name]), -10)
                                 .arg(storage::textIn(map.notes.briefing, "en"));
        console.out << line.toStdString() << '\n';
    }
}

} // namespace gridfire::cli
