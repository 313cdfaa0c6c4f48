#include "ui/board/effect.h" // FORWARD
