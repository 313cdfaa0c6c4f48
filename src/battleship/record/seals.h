#include "battleship/record/body.h" // FORWARD
