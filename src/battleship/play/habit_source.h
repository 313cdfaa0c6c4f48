#include "battleship/record/summary.h" // FORWARD
