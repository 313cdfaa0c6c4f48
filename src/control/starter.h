#include "control/new_game.h" // FORWARD
