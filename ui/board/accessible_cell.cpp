#include "ui/board/accessible_cell.h"

#include <QApplication>

namespace gridfire::ui::board {

void* AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface*>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface*>(this);
    return nullptr;
}

bool AccessibleCell::isValid() const
{
    // Through QObject, since a view that is being destroyed is no BoardView any more.
    return qobject_cast<BoardView*>(static_cast<QObject*>(view_.data())) != nullptr;
}

QWindow* AccessibleCell::window() const
{
    return isValid() ? view_->window()->windowHandle() : nullptr;
}

QAccessibleInterface* AccessibleCell::parent() const
{
    return isValid() ? QAccessible::queryAccessibleInterface(view_) : nullptr;
}

QAccessible::State AccessibleCell::state() const
{
    QAccessible::State flags;
    flags.invalid = !isValid();
    flags.focusable = true;
    flags.focused = isValid() && view_->hasFocus() && view_->boardScene().cursorCell() == cell_;
    flags.invisible = !isValid() || !view_->isVisible();
    return flags;
}

QRect AccessibleCell::rect() const
{
    return isValid() ? view_->viewportRect(cell_).translated(view_->viewport()->mapToGlobal(QPoint()))
                     : QRect();
}

QString AccessibleCell::text(QAccessible::Text kind) const
{
    if (kind != QAccessible::Name || !isValid())
        return {};
    return cellName(cell_) + ", " + view_->boardScene().describe(cell_);
}

QStringList AccessibleCell::actionNames() const
{
    return {pressAction(), setFocusAction()};
}

void AccessibleCell::doAction(const QString& action)
{
    if (!isValid() || !view_->isVisible() || QApplication::activeModalWidget() != nullptr)
        return;
    view_->setFocus();
    view_->boardScene().moveCursor(cell_);
    if (action == pressAction())
        view_->boardScene().activate(cell_);
}

} // namespace gridfire::ui::board
