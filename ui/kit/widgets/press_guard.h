#pragma once

#include <QPointer>
#include <QWidget>

#include <optional>

class QInputEvent;

namespace gridfire::ui::kit {

/// Marks a button whose act cannot be taken back, such as End turn: a double click presses it once.
void markIrreversible(QWidget& button);

/// One press, one irreversible act. While it lives, no window of the application receives
/// - the repeats of a held key, unless that key moves, undoes or edits text;
/// - a second click that lands on something other than the first did, which must have appeared in between;
/// - a quick second Ctrl+Enter, or a quick second press of a button that is marked as irreversible.
class PressGuard : public QObject {
public:
    PressGuard();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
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

    bool admitClick(const QWindow& window, const QMouseEvent& event);
    bool admitKey(const QKeyEvent& event);
    bool isRepeat(const QKeyEvent& event) const;
    bool isEcho(const QKeyEvent& event) const;
    bool followsQuickly(const QInputEvent& event) const;

    std::optional<Press> last_;
    bool echoing_ = false; ///< The verdict on a key's ShortcutOverride, kept for its KeyPress.
    Hold hold_;
};

} // namespace gridfire::ui::kit
