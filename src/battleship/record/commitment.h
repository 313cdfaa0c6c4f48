#include "battleship/record/seals.h" // FORWARD
