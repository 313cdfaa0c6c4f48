#pragma once

#include <QObject>

class QKeyEvent;

namespace gridfire::ui::board {

/// The key to match a shortcut against, on any layout. Where the layout lacks the Latin letters, or has signs
/// on its digit row, that is the letter or digit that a US keyboard has in the key's place.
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

private:
    /// Whether the last letter typed was not Latin. Nothing else tells the Greek semicolon, which stands for
    /// Q, from that of Programmer Dvorak.
    bool otherScript_;
};

} // namespace gridfire::ui::board
