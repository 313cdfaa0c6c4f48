#include "battleship/rules/battle.h" // FORWARD
