#include "war/cli/war_commands.h"

#include "war/cli/map_commands.h"
#include "war/network/war_network.h"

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
                                 .arg(storage::toQString(war::kRuleSetNames[map.setup.rules.name]), -10)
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
