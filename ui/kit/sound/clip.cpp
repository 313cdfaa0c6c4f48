#include "ui/kit/sound/clip.h"

#include <algorithm>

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

} // namespace gridfire::ui::sound
