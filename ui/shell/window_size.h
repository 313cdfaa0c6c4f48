#include "ui/shell/main_window.h" // FORWARD
