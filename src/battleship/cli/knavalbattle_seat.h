#pragma once

// The host and join commands, with KNavalBattle at the other end.

#include "cli/game_commands.h"
#include "cli/options.h"
#include "net/invitation.h"
#include "net/offer.h"

namespace gridfire::cli {

bool hostForKNavalBattle(const net::Offer& asked, const storage::Computer& own, net::Address listenOn,
                         const Options& options, const Console& console, Games games);

bool joinKNavalBattle(const Options& options, const Console& console, Games games);

} // namespace gridfire::cli
