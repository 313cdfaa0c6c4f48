#include "war/rules/review.h" // FORWARD
