#include "ui/opponents/scores.h" // FORWARD
