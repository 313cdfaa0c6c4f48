#include "battleship/knavalbattle/knavalbattle_peer.h" // FORWARD
