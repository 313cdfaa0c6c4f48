#include "ui/opponents/choice.h" // FORWARD
