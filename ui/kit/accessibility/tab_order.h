#include "ui/kit/accessibility/focus.h" // FORWARD
