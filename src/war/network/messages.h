#include "war/network/war_network.h" // FORWARD
