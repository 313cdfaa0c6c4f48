#include "ui/kit/theme/art.h" // FORWARD
