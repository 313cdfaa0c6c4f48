#include "ui/war/war_module.h" // FORWARD
