#pragma once

#include "ui/kit/widgets/sound.h"
#include "ui/sound/speaker/clip.h"

namespace gridfire::ui::sound {

/// Makes the sound from tones and noise. `gain` runs from 0 to 1.
Clip synthesise(kit::Sound sound, float gain);

} // namespace gridfire::ui::sound
