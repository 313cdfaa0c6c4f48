#include "war/maps/map_file.h" // FORWARD
