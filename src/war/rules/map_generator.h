#include "war/rules/variant.h" // FORWARD
