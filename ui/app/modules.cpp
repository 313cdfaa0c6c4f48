#include "ui/battleship/battleship_module.h"
#include "ui/puzzle/puzzle_module.h"
#include "ui/war/war_module.h"

#include <array>

namespace gridfire::ui::shell {

std::span<const GameModule* const> allModules()
{
    static const std::array modules{&battleshipModule(), &warModule(), &puzzleModule()};
    return modules;
}

} // namespace gridfire::ui::shell
