#include "ui/board/keys.h"

#include <QKeyEvent>

namespace gridfire::ui {

Qt::Key latinKey(const QKeyEvent& event)
{
    constexpr QStringView kCyrillicUnderAToZ = u"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
    constexpr int kLastCharacterKey = 0xffff;
    const qsizetype letter =
        event.key() <= kLastCharacterKey ? kCyrillicUnderAToZ.indexOf(QChar(event.key()).toUpper()) : -1;
    return static_cast<Qt::Key>(letter >= 0 ? Qt::Key_A + static_cast<int>(letter) : event.key());
}

} // namespace gridfire::ui
