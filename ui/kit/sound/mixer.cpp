#include "ui/kit/sound/mixer.h"

#include <algorithm>
#include <limits>

namespace gridfire::ui::sound {

Mixer::Mixer()
{
    // A buffer would fill with silence, and every clip would wait behind it.
    QIODevice::open(ReadOnly | Unbuffered);
}

void Mixer::add(const Clip& clip)
{
    sums_.resize(std::max(sums_.size(), clip.size()));
    std::transform(clip.begin(), clip.end(), sums_.begin(), sums_.begin(), std::plus<int>());
}

qint64 Mixer::readData(char* data, qint64 size)
{
    constexpr int kLoudest = std::numeric_limits<Sample>::max();
    Clip next(size / sizeof(Sample));
    for (Sample& sample : next) {
        if (sums_.empty())
            break;
        sample = static_cast<Sample>(std::clamp(sums_.front(), -kLoudest, kLoudest));
        sums_.pop_front();
    }
    return std::copy_n(reinterpret_cast<const char*>(next.data()), next.size() * sizeof(Sample), data) - data;
}

} // namespace gridfire::ui::sound
