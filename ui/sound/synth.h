#pragma once

#include "ui/kit/sound.h"
#include "ui/sound/speaker/clip.h"

namespace gridfire::ui {

/// Makes the sound from tones and noise. `gain` runs from 0 to 1.
Clip synthesise(Sound sound, float gain);

} // namespace gridfire::ui
