#include "ui/battleship/battleship_module.h"
#include "ui/war/war_module.h"

#include <array>

namespace gridfire::ui::shell {

std::span<const GameModule* const> allModules()
{
    static const BattleshipModule battleshipModule;
    static const WarModule warModule;
    static const std::array<const GameModule*, 2> modules{&battleshipModule, &warModule};
    return modules;
}

} // namespace gridfire::ui::shell
