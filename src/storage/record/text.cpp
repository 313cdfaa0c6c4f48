#include "storage/record/text.h"

namespace gridfire::storage {

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QString excerpt(const QString& text)
{
    constexpr int kLongest = 40;
    QString shown = text.size() > kLongest ? text.left(kLongest) + "..." : text;
    for (QChar& character : shown) {
        if (!character.isPrint() || character.isSpace())
            character = character.isSpace() ? ' ' : '?';
    }
    return shown;
}

} // namespace gridfire::storage
