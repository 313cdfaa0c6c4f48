#pragma once

#include "battleship/game.h"
#include "storage/record/common_json.h"

namespace gridfire::storage {

/// Reads a move as moveText() writes it, makes it, and checks the answers that it gives, if it gives any.
/// `game` is nothing if the battle has not begun.
std::optional<MoveFault> playWrittenMove(std::optional<battleship::Game>& game, std::string_view text);

} // namespace gridfire::storage
