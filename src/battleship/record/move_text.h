#include "battleship/record/battleship_text.h" // FORWARD
