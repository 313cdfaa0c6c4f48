#include "ui/kit/widgets/press_guard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QStyleHints>
#include <QWidget>
#include <QWindow>

#include <optional>

namespace gridfire::ui::kit {
namespace {

constexpr const char* kIrreversibleProperty = "irreversible";

bool isIrreversible(const QWidget* widget)
{
    return widget != nullptr && widget->property(kIrreversibleProperty).toBool();
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool mayRepeat(const QKeyEvent& event)
{
    const QWidget* focus = QApplication::focusWidget();
    const bool editsText = focus != nullptr && focus->inputMethodQuery(Qt::ImCursorPosition).isValid();
    const bool moves = (event.key() >= Qt::Key_Home && event.key() <= Qt::Key_PageDown) ||
                       event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
    return moves || event.matches(QKeySequence::Undo) ||
           (editsText && !isEnter(event) && event.key() != Qt::Key_Escape);
}

class PressGuard : public QObject {
public:
    using QObject::QObject;

private:
    // Input is judged at the QWindow, which it passes once, before any shortcut or widget.
    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if (!receiver->isWindowType())
            return false;
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            return !admitClick(static_cast<QWindow&>(*receiver), static_cast<QMouseEvent&>(*event));
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
            if (admitKey(static_cast<QKeyEvent&>(*event)))
                return false;
            event->accept(); // An override that is accepted keeps the key from the shortcuts.
            return true;
        case QEvent::KeyRelease:
            if (const auto& release = static_cast<QKeyEvent&>(*event);
                release.nativeScanCode() == hold_.scanCode)
                hold_.released = release.timestamp();
            return false;
        default: return false;
        }
    }

    /// Times are those of the window system, in milliseconds, so a busy machine does not stretch them.
    struct Press {
        quint64 time = 0;
        QPointer<QWidget> target;
        int key = 0; ///< With its modifiers; 0 for a click.
        QPoint place;
    };
    struct Hold {
        quint32 scanCode = 0;
        quint64 since = 0;
        quint64 released = 0;
    };

    bool admitClick(const QWindow& window, const QMouseEvent& event)
    {
        const QWidget* top = QWidget::find(window.winId());
        if (top == nullptr || event.button() != Qt::LeftButton)
            return true;
        QWidget* target = top->childAt(event.position().toPoint());
        const QPoint place = event.globalPosition().toPoint();
        if (followsQuickly(event) && last_->key == 0) {
            const QPoint slip = place - last_->place;
            const int tolerance = QGuiApplication::styleHints()->touchDoubleTapDistance();
            const bool inPlace = std::max(std::abs(slip.x()), std::abs(slip.y())) <= tolerance;
            if (target == last_->target ? isIrreversible(target) : inPlace)
                return false;
        }
        last_ = {.time = event.timestamp(), .target = target, .place = place};
        return true;
    }

    // Each key comes as a ShortcutOverride and then, unless a shortcut takes it, as a KeyPress.
    bool admitKey(const QKeyEvent& event)
    {
        if (event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_Alt) // A modifier alone.
            return true;
        if (isRepeat(event))
            return mayRepeat(event);
        hold_ = {.scanCode = event.nativeScanCode(), .since = event.timestamp()};

        const bool firstSight = event.type() == QEvent::ShortcutOverride;
        if (firstSight)
            echoing_ = isEcho(event);
        if (firstSight && !echoing_)
            last_ = {event.timestamp(), QApplication::focusWidget(), event.keyCombination().toCombined()};
        return firstSight ? !echoing_ : !std::exchange(echoing_, false);
    }

    // X11 repeats a key as a release and a press of the same moment. Qt flags the pair only if the press has
    // arrived by the time it reads the release, which on a busy machine it often has not.
    bool isRepeat(const QKeyEvent& event) const
    {
        constexpr quint64 kShortestRepeatDelay = 150;
        constexpr quint64 kFasterThanAFinger = 5;
        const bool sameKey = hold_.scanCode != 0 && event.nativeScanCode() == hold_.scanCode;
        return event.isAutoRepeat() || (sameKey && hold_.released >= hold_.since + kShortestRepeatDelay &&
                                        event.timestamp() - hold_.released <= kFasterThanAFinger);
    }

    bool isEcho(const QKeyEvent& event) const
    {
        const QWidget* focus = QApplication::focusWidget();
        const bool commits = isEnter(event) && event.modifiers().testFlag(Qt::ControlModifier);
        const bool presses = (isEnter(event) || event.key() == Qt::Key_Space) && isIrreversible(focus);
        return followsQuickly(event) && (presses || (commits && last_->target == focus)) &&
               last_->key == event.keyCombination().toCombined();
    }

    bool followsQuickly(const QInputEvent& event) const
    {
        const auto interval = static_cast<quint64>(QApplication::doubleClickInterval());
        return last_ && event.timestamp() - last_->time < interval;
    }

    std::optional<Press> last_;
    bool echoing_ = false; ///< The verdict on a key's ShortcutOverride, kept for its KeyPress.
    Hold hold_;
};

} // namespace

void markIrreversible(QWidget& button)
{
    button.setProperty(kIrreversibleProperty, true);
}

void guardPresses(QObject& owner)
{
    qApp->installEventFilter(new PressGuard(&owner));
}

} // namespace gridfire::ui::kit
