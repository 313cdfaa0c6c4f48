#include "record/common_json.h" // FORWARD
