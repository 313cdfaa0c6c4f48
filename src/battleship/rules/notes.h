#include "battleship/rules/hit_map.h" // FORWARD
