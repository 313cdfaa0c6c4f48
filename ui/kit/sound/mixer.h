#pragma once

#include "ui/kit/sound/clip.h"

#include <QIODevice>

#include <deque>

namespace gridfire::ui::sound {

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
