#include "ui/battleship/parts.h"
#include "ui/puzzle/parts.h"
#include "ui/war/war_module.h"

#include <array>

namespace gridfire::ui::shell {

std::span<const GameModule* const> allModules()
{
    static const std::array modules{&battleship_view::battleshipModule(), &war_view::warModule(),
                                    &puzzle_view::puzzleModule()};
    return modules;
}

} // namespace gridfire::ui::shell
