#include "net/message.h" // FORWARD
