#include "war/cli/war_commands.h" // FORWARD
