#include "ui/shell/games/game_list.h" // FORWARD
