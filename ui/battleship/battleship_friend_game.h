#pragma once

#include "ui/friends/friend_game.h"

namespace gridfire::ui::battleship_view {

const friends::FriendGame& friendGame();

} // namespace gridfire::ui::battleship_view
