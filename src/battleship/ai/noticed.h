#include "battleship/ai/learning.h" // FORWARD
