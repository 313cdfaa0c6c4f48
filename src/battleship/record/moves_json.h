#pragma once

#include "battleship/record/body.h"
#include "record/common_json.h"

namespace gridfire::storage {

/// Reads a move as moveText() writes it, makes it, and checks the answers that it gives, if it gives any.
/// `battle` is nothing if the battle has not begun.
std::optional<MoveFault> playWrittenMove(BattleshipBody& body, std::optional<battleship::Battle>& battle,
                                         std::string_view text);

} // namespace gridfire::storage
