#pragma once

#include <QByteArray>

#include <cstdint>
#include <vector>

namespace gridfire::ui::sound {

using Sample = std::int16_t;

/// One sound: a single channel, kSampleRate samples a second.
using Clip = std::vector<Sample>;
inline constexpr int kSampleRate = 22'050;

/// The form in which the game pipes a clip to gridfire-speaker: one line of Base64.
QByteArray toLine(const Clip& clip);
Clip clipFromLine(const QByteArray& line);

} // namespace gridfire::ui::sound
