#include "ui/kit/sound/sound_player.h" // FORWARD
