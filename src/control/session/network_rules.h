#include "control/session/remote_driver.h" // FORWARD
