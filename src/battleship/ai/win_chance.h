#include "battleship/ai/review.h" // FORWARD
