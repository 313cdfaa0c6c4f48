#include "common/text.h" // FORWARD
