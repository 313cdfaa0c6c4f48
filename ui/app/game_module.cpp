#include "ui/app/game_module.h"

#include "ui/app/battleship_module.h"
#include "ui/app/war_module.h"

namespace gridfire::ui::app {

const GameModule& moduleOf(storage::GameKind kind)
{
    static const BattleshipModule battleshipModule;
    static const WarModule warModule;
    if (kind == storage::GameKind::War)
        return warModule;
    return battleshipModule;
}

} // namespace gridfire::ui::app
