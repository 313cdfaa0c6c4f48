#include "record/codec.h" // FORWARD
