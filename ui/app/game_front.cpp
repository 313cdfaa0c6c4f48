#include "ui/app/game_front.h"

#include "ui/app/battleship_front.h"
#include "ui/app/war_front.h"

namespace gridfire::ui {

const GameFront& frontOf(storage::GameKind kind)
{
    static const BattleshipFront battleshipFront;
    static const WarFront warFront;
    if (kind == storage::GameKind::War)
        return warFront;
    return battleshipFront;
}

} // namespace gridfire::ui
