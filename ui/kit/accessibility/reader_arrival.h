#include "ui/kit/accessibility/announcer.h" // FORWARD
