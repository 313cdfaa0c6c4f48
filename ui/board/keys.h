#pragma once

#include <QObject>

class QKeyEvent;

namespace gridfire::ui::board {

/// The key as a Latin keyboard labels it, so that a letter shortcut stays in its place on a Cyrillic layout.
Qt::Key latinKey(const QKeyEvent& event);

/// While it lives, Ctrl or Alt with a Cyrillic letter that no shortcut took is tried again as the Latin
/// letter on that key. Qt does so by itself only where a Latin layout is set up too.
class LatinShortcuts : public QObject {
public:
    LatinShortcuts();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace gridfire::ui::board
