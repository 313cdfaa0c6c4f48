#include "ui/board/keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLocale>

#include <string_view>

namespace gridfire::ui::board {
namespace {

bool isLatinLetter(int key)
{
    return key >= Qt::Key_A && key <= Qt::Key_Z;
}

bool isDigit(int key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// The letter or digit that a US keyboard has in the key's place; otherwise a space.
char usKeyAt(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view kByCode = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM";
    const quint32 code = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::string_view kByCode = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const quint32 code = event.nativeScanCode();
#else
    constexpr std::string_view kByCode = "          1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const quint32 code = event.nativeScanCode();
#endif
    return code < kByCode.size() ? kByCode[code] : ' ';
}

/// Only a layout in another script lacks the Latin letters. Dvorak and its kin have them all, in other
/// places.
bool isOtherScript(QChar typed)
{
    return typed.script() > QChar::Script_Latin;
}

/// The signs that Greek and Hebrew have on letter keys.
bool isSignOfOtherScript(QChar typed, char place)
{
    return (place == 'Q' && (typed == ';' || typed == '/')) || (place == 'W' && typed == '\'');
}

/// An on-screen keyboard gives no place, so a Cyrillic letter is taken to be where Russian has it.
int keyUnderCyrillic(QChar typed)
{
    constexpr QStringView kCyrillicUnderAToZ = u"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
    const qsizetype letter = kCyrillicUnderAToZ.indexOf(typed.toUpper());
    return letter >= 0 ? Qt::Key_A + static_cast<int>(letter) : typed.unicode();
}

/// Windows reports AltGr, which types, as Ctrl and Alt together.
bool isShortcut(const QKeyEvent& event)
{
    return event.modifiers().testFlag(Qt::ControlModifier) != event.modifiers().testFlag(Qt::AltModifier);
}

} // namespace

Qt::Key latinKey(const QKeyEvent& event)
{
    constexpr int kLastCharacterKey = 0xffff;
    const int key = event.key();
    if (isLatinLetter(key) || isDigit(key) || key > kLastCharacterKey)
        return static_cast<Qt::Key>(key);

    // A sign that is typed on purpose, such as Shift+1 or the French comma on M, stays a sign.
    const QChar typed(key);
    const char place = usKeyAt(event);
    const bool standsIn =
        isDigit(place) ? !event.modifiers().testFlag(Qt::ShiftModifier)
                       : isLatinLetter(place) && (isOtherScript(typed) ||
                                                  (isShortcut(event) && isSignOfOtherScript(typed, place)));
    return static_cast<Qt::Key>(standsIn ? place : keyUnderCyrillic(typed));
}

QChar typedCharacter(const QKeyEvent& event)
{
    if (event.text().size() != 1)
        return {};
    const QChar typed = event.text().front();
    const Qt::Key key = latinKey(event);
    return key == event.key() || typed.script() == QChar::Script_Cyrillic ? typed
                                                                          : QChar(static_cast<int>(key));
}

LatinShortcuts::LatinShortcuts()
    : otherScript_(QLocale::system().script() == QLocale::GreekScript ||
                   QLocale::system().script() == QLocale::HebrewScript)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !receiver->isWidgetType())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const Qt::Key key = latinKey(press);
    if (key == press.key() && isLatinLetter(key) && !isShortcut(press))
        otherScript_ = false;
    if (key == press.key())
        return false;
    if (isOtherScript(QChar(press.key())))
        otherScript_ = true;
    if (!isShortcut(press) || (isLatinLetter(key) && !otherScript_))
        return false;
    // QApplication offers a key that is sent to a widget to the shortcuts first.
    QKeyEvent latin(QEvent::KeyPress, key, press.modifiers(), {}, press.isAutoRepeat());
    QCoreApplication::sendEvent(receiver, &latin);
    return true;
}

} // namespace gridfire::ui::board
