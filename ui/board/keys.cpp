#include "ui/board/keys.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace gridfire::ui::board {

Qt::Key latinKey(const QKeyEvent& event)
{
    constexpr QStringView kCyrillicUnderAToZ = u"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
    constexpr int kLastCharacterKey = 0xffff;
    const qsizetype letter =
        event.key() <= kLastCharacterKey ? kCyrillicUnderAToZ.indexOf(QChar(event.key()).toUpper()) : -1;
    return static_cast<Qt::Key>(letter >= 0 ? Qt::Key_A + static_cast<int>(letter) : event.key());
}

LatinShortcuts::LatinShortcuts()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !receiver->isWidgetType())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const Qt::Key key = latinKey(press);
    if (key == press.key() || !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    // QApplication offers a key that is sent to a widget to the shortcuts first.
    QKeyEvent latin(QEvent::KeyPress, key, press.modifiers(), {}, press.isAutoRepeat());
    QCoreApplication::sendEvent(receiver, &latin);
    return true;
}

} // namespace gridfire::ui::board
