#include "battleship/ai/critic.h" // FORWARD
