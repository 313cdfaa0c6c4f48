#pragma once

#include <QObject>

class QKeyEvent;

namespace gridfire::ui::board {

/// The key to match a shortcut against, on any layout: the letter or digit typed if it is Latin, else the one
/// that a US keyboard has in that place.
Qt::Key latinKey(const QKeyEvent& event);

/// What the key adds to a cell's name, or a null character. Cyrillic stays, since it names columns too.
QChar typedCharacter(const QKeyEvent& event);

/// While it lives, Ctrl or Alt with a key that no shortcut took is tried again as its latinKey(). Qt does so
/// by itself only where a Latin layout is set up too.
class LatinShortcuts : public QObject {
public:
    LatinShortcuts();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace gridfire::ui::board
