#pragma once

#include "ui/kit/sound/clip.h"
#include "ui/kit/widgets/sound.h"

namespace gridfire::ui::sound {

/// Makes the sound from tones and noise. `gain` runs from 0 to 1.
Clip synthesise(kit::Sound sound, float gain);

} // namespace gridfire::ui::sound
