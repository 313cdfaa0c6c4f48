#include "ui/board/board_scene.h" // FORWARD
