#include "war/rules/orders.h" // FORWARD
