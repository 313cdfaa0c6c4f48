#include "monkey.h"

#include "common/text.h"
#include "ui/player/keyboard_player.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>

namespace gridfire::test {
namespace {

QFileDialog* openFileDialog()
{
    return qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
}

bool offersPrinterOrRelays()
{
    const QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr && (dialog->inherits("QPrintDialog") || dialog->objectName() == "relays");
}

/// Random input could rename or delete any file, print, or agree to a public relay.
bool outOfBounds()
{
    return openFileDialog() != nullptr || offersPrinterOrRelays();
}

void collectCommands(const QWidget& menu, std::vector<QAction*>& commands)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            collectCommands(*action->menu(), commands);
        else if (action->isEnabled() && !action->isSeparator())
            commands.push_back(action);
    }
}

} // namespace

Monkey::Monkey(GameWindow& game, Seed seed) : game_(game), random_(seed, "monkey")
{
    qputenv("HOME", folder_.path().toLocal8Bit()); // Where a file dialog opens first.
    for (const QFileInfo& sample :
         QDir(GRIDFIRE_SOURCE_DIR "/tests/storage/samples").entryInfoList(QDir::Files))
        QFile::copy(sample.filePath(), folder_.filePath(sample.fileName()));
    QFile::copy(GRIDFIRE_SOURCE_DIR "/LICENSE", folder_.filePath("damaged.gridfire"));

    // A scroll bar's context menu runs an event loop of its own, which the click that opened it has to wait
    // out.
    rescuer_.callOnTimeout([this] {
        if (QThread::currentThread()->loopLevel() > 0)
            key(Qt::Key_Escape);
    });
    rescuer_.start(std::chrono::milliseconds(50));
}

void Monkey::act()
{
    struct Habit {
        int percent;
        void (Monkey::*act)();
    };
    constexpr std::array<Habit, 11> kHabits{{{24, &Monkey::click},
                                             {3, &Monkey::doubleClick},
                                             {8, &Monkey::drag},
                                             {7, &Monkey::hover},
                                             {3, &Monkey::turnWheel},
                                             {26, &Monkey::pressKey},
                                             {2, &Monkey::pressShortcut},
                                             {5, &Monkey::typeCell},
                                             {1, &Monkey::resize},
                                             {1, &Monkey::useMenu},
                                             {20, &Monkey::playSensibly}}};
    QGuiApplication::clipboard()->clear(); // Or it could paste an invitation, and change the address in it.
    int roll = random_.below(100);
    const auto* habit =
        std::ranges::find_if(kHabits, [&](const Habit& each) { return (roll -= each.percent) < 0; });
    if (QFileDialog* dialog = openFileDialog())
        answer(*dialog);
    else if (offersPrinterOrRelays())
        QApplication::activeModalWidget()->close();
    else if (front().objectName() == "address")
        front().close(); // A mistyped address could be anyone's.
    else if (&front() != &game_.window() && random_.below(10) == 0)
        key(Qt::Key_Escape); // Or it would spend its life in dialogs.
    else
        (this->*habit->act)();
    // No window manager is there to hand the focus back when a dialog closes.
    if (QApplication::activePopupWidget() == nullptr && !front().isActiveWindow())
        front().activateWindow();
    GameWindow::settle();
}

QString Monkey::anyFile()
{
    return folder_.filePath(random_.pick(QDir(folder_.path()).entryList({"*.gridfire"})));
}

void Monkey::click()
{
    const Qt::MouseButton button = anyButton();
    mouse(QTest::MouseClick, anyPoint(), button);
}

void Monkey::doubleClick()
{
    mouse(QTest::MouseDClick, anyPoint(), Qt::LeftButton);
}

void Monkey::drag()
{
    const Qt::MouseButton button = anyButton();
    mouse(QTest::MousePress, anyPoint(), button);
    hover();
    if (random_.below(3) == 0)
        random_.below(4) == 0 ? pressShortcut() : pressKey();
    hover();
    // Even to a file dialog's parent, or the button would stay down.
    const QPoint end = anyPoint();
    QWidget& target = outOfBounds() ? game_.window() : front();
    QTest::mouseRelease(target.windowHandle(), button, {}, &target == &front() ? end : QPoint());
}

void Monkey::hover()
{
    mouse(QTest::MouseMove, anyPoint());
}

void Monkey::turnWheel()
{
    constexpr int kNotch = 120;
    const QPoint point = anyPoint();
    QWheelEvent event(point, front().mapToGlobal(point), {}, {0, kNotch * (random_.below(5) - 2)}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(front().windowHandle(), &event);
}

void Monkey::pressKey()
{
    constexpr std::array kSpecialKeys{Qt::Key_Left,     Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,
                                      Qt::Key_Return,   Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape,
                                      Qt::Key_Tab,      Qt::Key_Home,   Qt::Key_End,   Qt::Key_PageUp,
                                      Qt::Key_PageDown, Qt::Key_Delete, Qt::Key_Menu,  Qt::Key_Backspace};
    constexpr std::u16string_view kCharacters = u"RRRNNVVXM1230789ABJZКЖ,- ";
    const int code = random_.below(2) == 0 ? int{random_.pick(kSpecialKeys)} : int{random_.pick(kCharacters)};
    key(code, random_.below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
}

void Monkey::pressShortcut()
{
    if (random_.below(3) == 0)
        key(Qt::Key_Return, Qt::ControlModifier);
    else
        key(random_.pick(std::string_view("RRZZZIDJENOSWHTM")), Qt::ControlModifier);
}

void Monkey::typeCell()
{
    constexpr int kBeyondTheBoard = 12;
    for (const char character : toText(Cell{random_.below(kBeyondTheBoard), random_.below(kBeyondTheBoard)}))
        key(character);
    key(Qt::Key_Return);
}

void Monkey::resize()
{
    front().resize(QSize{300 + random_.below(1200), 200 + random_.below(800)});
}

void Monkey::useMenu()
{
    if (&front() != &game_.window())
        return key(Qt::Key_Escape);
    std::vector<QAction*> commands;
    collectCommands(*game_.window().menuBar(), commands);
    random_.pick(commands)->trigger();
}

void Monkey::playSensibly()
{
    const control::Match* match = game_.window().controller().match();
    if (&front() != &game_.window() || (match != nullptr && match->record().kind()->solitary()))
        return key(Qt::Key_Return);
    KeyboardPlayer(game_.window(), random_.nextSeed()).play();
}

void Monkey::answer(QFileDialog& dialog)
{
    if (random_.below(4) == 0)
        return dialog.reject();
    const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
    dialog.findChild<QLineEdit*>("fileNameEdit")
        ->setText(saving ? folder_.filePath(QString("saved-%1.gridfire").arg(++filesSaved_)) : anyFile());
    static_cast<QDialog&>(dialog).accept();
}

QWidget& Monkey::front() const
{
    for (QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (above != nullptr)
            return *above;
    }
    return game_.window();
}

/// Half the time anywhere, and otherwise on one of the widgets, so that the small ones get their share.
QPoint Monkey::anyPoint()
{
    std::vector<const QWidget*> widgets{&front()};
    if (random_.below(2) == 0) {
        for (const QWidget* widget : front().findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->window() == &front() && !widget->size().isEmpty())
                widgets.push_back(widget);
        }
    }
    const QWidget* widget = random_.pick(widgets);
    const Cell spot{random_.below(widget->width()), random_.below(widget->height())};
    const QPoint point = widget->mapTo(&front(), QPoint(spot.x, spot.y));
    const QRect window(QPoint(), front().windowHandle()->size());
    return window.contains(point) ? point : window.center();
}

Qt::MouseButton Monkey::anyButton()
{
    return random_.pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                   Qt::LeftButton, Qt::RightButton, Qt::RightButton, Qt::MiddleButton});
}

void Monkey::mouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button) const
{
    if (!outOfBounds())
        QTest::mouseEvent(action, front().windowHandle(), button, {}, point);
}

void Monkey::key(int key, Qt::KeyboardModifiers modifiers) const
{
    if (outOfBounds())
        return;
    const bool printable = key < Qt::Key_Escape && !modifiers.testFlag(Qt::ControlModifier);
    QTest::sendKeyEvent(QTest::Click, front().windowHandle(), static_cast<Qt::Key>(key),
                        printable ? QString(QChar(key).toLower()) : QString(), modifiers);
}

} // namespace gridfire::test
