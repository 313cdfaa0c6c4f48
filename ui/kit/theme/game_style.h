#include "ui/kit/theme/theme.h" // FORWARD
