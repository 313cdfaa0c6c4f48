#include "war/cli/war_commands.h"

#include "war/maps/drawing.h"
#include "war/maps/library.h"
#include "war/network/war_network.h"

#include <ostream>

namespace gridfire::cli {
namespace {

constexpr GameCommands::Help kWarHelp{
    .usage = R"(  gridfire-cli arena war --first PLAYER --second PLAYER --games N [OPTION...]
  gridfire-cli arena war --first PLAYER --mission N|--scenario FILE --games N [OPTION...]
  gridfire-cli maps [MAP]
)",
    .commands = R"(maps    Lists the built-in maps of State of War, or prints one map as a file.
)",
    .arenaOptions = R"(        For State of War:
          --rules NAME       standard (the default) or frontline
          --size N           the map's side: 8, 10 (the default), 12 or 14
          --map MAP          play every game on that map, --first in its first seat
          --no-extras        no upgrades, weather, events or centre
          --resign           a level that would offer to surrender does
          --deny TYPE        the first player never buys that type of unit, such as tank
)",
    .terms = R"(PLAYER  recruit, sergeant, officer, major, colonel, general,
        or a one-idea plan: tanks, soldiers, artillery, turtle, rush, idle
MAP     the name of a built-in map, a file, or a code
)"};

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
                                 .arg(toQString(war::kRuleSetNames[map.setup.rules.name]), -10)
                                 .arg(storage::textIn(map.notes.briefing, "en"));
        console.out << line.toStdString() << '\n';
    }
}

net::Offer warOffer(const Options& options)
{
    control::WarOptions war{.starter = control::Starter::Toss, .variant = variantFrom(options)};
    war.map = variedMapFrom(options);
    requireSharable(war.map);
    if (war.map && !isPlain(*war.map))
        war = control::onMap(war, *war.map);
    return newOffer(war, false);
}

} // namespace

storage::MapFile mapGiven(const QString& given, storage::Check check)
{
    const auto map = storage::findMap(given, check);
    if (map)
        return *map;
    const QString hint = map.error().cause == storage::ReadCause::Unreadable
                             ? "; the built-in maps are " + storage::builtInMapNames().join(", ")
                             : QString();
    throw badInput((storage::holdsMapCode(given) ? "the map" : given) + ": " + describe(map.error()) + hint);
}

std::optional<storage::MapFile> mapFrom(const Options& options)
{
    if (!options.has("map"))
        return std::nullopt;
    if (options.has("size"))
        throw badUsage("--size does not go with --map");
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
        throw badInput("the map is too large to send: shorten its briefing or its goals");
}

GameCommands warCommands()
{
    return {.kind = storage::kWar,
            .commands = {{"maps", runMaps}},
            .arena = runWarArena,
            .position = warPosition,
            .help = kWarHelp,
            .network = {.title = "State of War",
                        .hostOptions = {.values = {"size", "map"}, .switches = {"no-extras"}},
                        .offer = warOffer}};
}

} // namespace gridfire::cli
