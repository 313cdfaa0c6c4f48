#include "battleship/ai/odds.h" // FORWARD
