#include "ui/kit/sound/clip.h"

#include <algorithm>
#include <limits>

namespace gridfire::ui::sound {

QByteArray toLine(const Clip& clip)
{
    const auto size = static_cast<qsizetype>(clip.size()) * qsizetype{sizeof(Sample)};
    return QByteArray(reinterpret_cast<const char*>(clip.data()), size).toBase64() + '\n';
}

Clip clipFromLine(const QByteArray& line)
{
    const QByteArray bytes = QByteArray::fromBase64(line);
    Clip clip(bytes.size() / sizeof(Sample));
    std::copy_n(bytes.data(), clip.size() * sizeof(Sample), reinterpret_cast<char*>(clip.data()));
    return clip;
}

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
