#pragma once

#include "ui/kit/widgets/sound.h"

#include <QIODevice>

#include <cstdint>
#include <deque>
#include <vector>

namespace gridfire::ui::sound {

using Sample = std::int16_t;

/// One sound: a single channel, kSampleRate samples a second.
using Clip = std::vector<Sample>;
inline constexpr int kSampleRate = 22'050;

/// Makes the sound from tones and noise. `gain` runs from 0 to 1.
Clip synthesise(kit::Sound sound, float gain);

/// The form in which the game pipes a clip to gridfire-speaker: one line of Base64.
QByteArray toLine(const Clip& clip);
Clip clipFromLine(const QByteArray& line);

/// An endless stream for an audio device to pull: the clips that were added, overlapping, and then silence.
class Mixer : public QIODevice {
public:
    Mixer();

    /// The clip starts with the next sample read.
    void add(const Clip& clip);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return kSampleRate * sizeof(Sample); }

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::deque<int> sums_;
};

} // namespace gridfire::ui::sound
