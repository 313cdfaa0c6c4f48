#include "storage/statistics/statistics.h" // FORWARD
