#include "battleship/knavalbattle/wire.h" // FORWARD
