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

war::Variant variantFrom(const Options& options)
{
    war::Variant variant{.extras = options.has("no-extras") ? war::Extras::none() : war::Extras{}};
    variant.rules = options.read("rules", war::kRuleSetNames).value_or(variant.rules);
    variant.mapSide = options.read("size", "one of " + std::string(war::kMapSideList), war::parseMapSide)
                          .value_or(variant.mapSide);
    return variant;
}

std::optional<storage::MapFile> variedMapFrom(const Options& options)
{
    std::optional<storage::MapFile> map = mapFrom(options);
    if (map && options.has("no-extras"))
        map->setup.extras = war::Extras::none();
    return map;
}

void requireSharable(const std::optional<storage::MapFile>& map)
{
    if (map && !canBeShared(*map))
        throw Failure{ExitStatus::BadInput,
                      "the map is too large to send: shorten its briefing or its goals"};
}

} // namespace gridfire::cli
