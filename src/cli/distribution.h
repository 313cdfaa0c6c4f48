#include "cli/arena.h" // FORWARD
