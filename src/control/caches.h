#include "control/computer_driver.h" // FORWARD
