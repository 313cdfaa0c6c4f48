#include "record/record.h" // FORWARD
