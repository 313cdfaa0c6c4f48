#include "cli/game_commands.h" // FORWARD
