#pragma once

#include "ui/shell/game_module.h"

namespace gridfire::ui::shell {

const GameModule& puzzleModule();

} // namespace gridfire::ui::shell
