#include "ui/app/game_front.h"

#include "ui/app/battleship_front.h"

namespace gridfire::ui {

const GameFront& frontOf(storage::GameKind /*kind*/)
{
    static const BattleshipFront battleshipFront;
    return battleshipFront;
}

} // namespace gridfire::ui
