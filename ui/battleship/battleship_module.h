#pragma once

#include "ui/shell/game_module.h"

namespace gridfire::ui::shell {

const GameModule& battleshipModule();

} // namespace gridfire::ui::shell
