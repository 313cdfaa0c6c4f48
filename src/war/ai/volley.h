#include "war/ai/plan.h" // FORWARD
