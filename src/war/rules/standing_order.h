#include "war/record/body.h" // FORWARD
