#include "record/json_field.h" // FORWARD
