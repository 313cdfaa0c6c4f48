#include "ui/shell/menus.h" // FORWARD
