#include "support/suite.h"
#include "ui/board/keys.h"

#include <QKeyEvent>
#include <QWidget>

namespace gridfire::test {

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyIsItsLatinLetterOrElseItsPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::addColumn<QString>("asShortcut");
        QTest::addColumn<QString>("inACell");
        const auto row = [](const char* name, const char* text, int scanCode, Qt::KeyboardModifier modifier,
                            const char* asShortcut, const char* inACell) {
            QTest::newRow(name) << QString(text) << scanCode << modifier << QString(asShortcut)
                                << QString(inACell);
        };
        row("French A, on Q", "a", 24, Qt::NoModifier, "A", "a");
        row("French 1", "&", 10, Qt::NoModifier, "1", "1");
        row("French 7", "è", 16, Qt::NoModifier, "7", "7");
        row("French comma, on M", ",", 58, Qt::NoModifier, ",", ",");
        row("US Shift+1", "!", 10, Qt::ShiftModifier, "!", "!");
        row("Greek X", "χ", 53, Qt::NoModifier, "X", "X");
        row("Greek Ctrl+Q", ";", 24, Qt::ControlModifier, "Q", "Q");
        row("Russian D", "в", 40, Qt::NoModifier, "D", "в");
        row("phonetic Russian Ctrl+W", "в", 25, Qt::ControlModifier, "W", "в");
        row("Russian on screen", "к", 0, Qt::NoModifier, "R", "к");
        row("Hebrew Ctrl+W", "'", 25, Qt::ControlModifier, "W", "W");
        row("Dvorak apostrophe, on Q", "'", 24, Qt::ControlModifier, "'", "'");
        row("Dvorak comma, on W", ",", 25, Qt::ControlModifier, ",", ",");
        row("Dvorak semicolon, on Z", ";", 52, Qt::ControlModifier, ";", ";");
        row("French Ctrl+comma, on M", ",", 58, Qt::ControlModifier, ",", ",");
        row("Bépo é, on W", "é", 25, Qt::ControlModifier, "É", "é");
        row("Turkish ğ, on E", "ğ", 26, Qt::NoModifier, "Ğ", "ğ");
        row("German, off the letter keys", "ö", 47, Qt::NoModifier, "Ö", "ö");
    }

    void aKeyIsItsLatinLetterOrElseItsPlace()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("The scan codes are those of X11 and Wayland");
#endif
        QFETCH(const QString, text);
        QFETCH(const int, scanCode);
        QFETCH(const Qt::KeyboardModifier, modifier);
        const QKeyEvent event(QEvent::KeyPress, text[0].toUpper().unicode(), modifier, scanCode, 0, 0, text);
        QTEST(QString(QChar(static_cast<int>(ui::board::latinKey(event)))), "asShortcut");
        QTEST(QString(ui::board::typedCharacter(event)), "inACell");
    }

    void aSemicolonOnQIsCtrlQInGreekAndNotInProgrammerDvorak()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("The scan codes are those of X11 and Wayland");
#endif
        struct Listener : QWidget {
            void keyPressEvent(QKeyEvent* event) override { heard = event->key(); }
            int heard = 0;
        } listener;
        const ui::board::LatinShortcuts shortcuts;
        const auto press = [&](const QString& text, quint32 scanCode, Qt::KeyboardModifier modifier) {
            QKeyEvent event(QEvent::KeyPress, text[0].toUpper().unicode(), modifier, scanCode, 0, 0, text);
            QCoreApplication::sendEvent(&listener, &event);
            return listener.heard;
        };
        press("χ", 53, Qt::NoModifier);
        QCOMPARE(press(";", 24, Qt::ControlModifier), Qt::Key_Q);
        QCOMPARE(press("'", 24, Qt::ControlModifier), Qt::Key_Apostrophe);
        press("q", 53, Qt::NoModifier);
        QCOMPARE(press(";", 24, Qt::ControlModifier), Qt::Key_Semicolon);
    }
};

GRIDFIRE_SUITE(KeysTest)

} // namespace gridfire::test

#include "keys_test.moc"
