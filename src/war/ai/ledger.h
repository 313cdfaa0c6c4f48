#include "war/ai/intel.h" // FORWARD
