#pragma once

#include "ui/friends/friend_game.h"

namespace gridfire::ui::war_view {

const friends::FriendGame& friendGame();

} // namespace gridfire::ui::war_view
