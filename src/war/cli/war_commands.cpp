#include "war/cli/war_commands.h"

#include "war/cli/war_arena.h"
#include "war/network/war_network.h"

namespace gridfire::cli {
namespace {

constexpr GameCommands::Help kWarHelp{
    .usage = R"(  gridfire-cli arena war --first PLAYER --second PLAYER --games N [OPTION...]
  gridfire-cli arena war --first PLAYER --mission N|--scenario FILE --games N [OPTION...]
)",
    .arenaOptions = R"(        For State of War:
          --rules NAME       standard (the default) or frontline
          --size N           the map's side: 8, 10 (the default), 12 or 14
          --no-extras        no upgrades, weather, events or centre
          --resign           a level that would offer to surrender does
          --deny TYPE        the first player never buys a soldier, a tank or artillery
)",
    .terms = R"(PLAYER  recruit, sergeant, officer, major, colonel, general,
        or a one-idea plan: tanks, soldiers, artillery, turtle, rush, idle
)"};

net::Offer warOffer(const Options& options)
{
    return newOffer(control::WarOptions{.starter = control::Starter::Toss, .variant = variantFrom(options)},
                    false);
}

} // namespace

GameCommands warCommands()
{
    return {.kind = storage::kWar,
            .arena = runWarArena,
            .position = warPosition,
            .help = kWarHelp,
            .network = {.title = "State of War",
                        .hostOptions = {.values = {"size"}, .switches = {"no-extras"}},
                        .offer = warOffer}};
}

} // namespace gridfire::cli
