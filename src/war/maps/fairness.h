#include "war/ai/self_play.h" // FORWARD
