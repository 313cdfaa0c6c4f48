#include "war/record/body_json.h" // FORWARD
