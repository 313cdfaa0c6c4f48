#include "battleship/record/body.h"
#include "puzzle/record/body.h"
#include "war/record/body.h"

namespace gridfire::storage {

std::span<const GameKind> allGames()
{
    static const std::array games{kBattleship, kWar, puzzle::Body::kind()};
    return games;
}

} // namespace gridfire::storage
