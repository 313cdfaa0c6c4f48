#include "war/play/standing_orders.h" // FORWARD
