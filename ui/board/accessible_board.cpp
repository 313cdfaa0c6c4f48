#include "ui/board/accessible_board.h"

#include "ui/board/accessible_cell.h"
#include "ui/board/board_view.h"

namespace gridfire::ui::board {

void AccessibleBoard::reportChanges(BoardView& view)
{
    if (!QAccessible::isActive())
        return;
    auto* board = dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&view));
    if (board == nullptr)
        return;
    for (const Cell cell : board->cells_.size().cells()) {
        QAccessibleInterface* child = board->cellAt(cell.y, cell.x);
        const QString name = child->text(QAccessible::Name);
        if (std::exchange(board->reportedNames_[cell], name) != name) {
            QAccessibleEvent event(child, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    }
}

AccessibleBoard::AccessibleBoard(BoardView* view)
    : QAccessibleWidget(view, QAccessible::Table), cells_(view->boardScene().board()),
      reportedNames_(cells_.size())
{
    for (const Cell cell : cells_.size().cells()) {
        auto* child = new AccessibleCell(view, cell); // Owned by Qt's accessibility cache.
        cells_[cell] = QAccessible::registerAccessibleInterface(child);
        reportedNames_[cell] = child->text(QAccessible::Name);
    }
}

AccessibleBoard::~AccessibleBoard()
{
    for (const QAccessible::Id id : cells_)
        QAccessible::deleteAccessibleInterface(id);
}

BoardView& AccessibleBoard::view() const
{
    return *static_cast<BoardView*>(widget());
}

void* AccessibleBoard::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableInterface)
        return static_cast<QAccessibleTableInterface*>(this);
    return QAccessibleWidget::interface_cast(type);
}

int AccessibleBoard::childCount() const
{
    return cells_.size().area();
}

QAccessibleInterface* AccessibleBoard::child(int index) const
{
    const Cell cell = cells_.size().cellAt(index);
    return cellAt(cell.y, cell.x);
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const
{
    const auto* cell = dynamic_cast<const AccessibleCell*>(child);
    if (cell == nullptr || cell->parent() != this)
        return -1;
    return cells_.size().indexOf({cell->columnIndex(), cell->rowIndex()});
}

QAccessibleInterface* AccessibleBoard::childAt(int x, int y) const
{
    const Cell cell = cellUnder(view().mapToScene(view().viewport()->mapFromGlobal(QPoint(x, y))));
    return cellAt(cell.y, cell.x);
}

QAccessibleInterface* AccessibleBoard::focusChild() const
{
    const Cell cursor = view().boardScene().cursorCell();
    return view().hasFocus() ? cellAt(cursor.y, cursor.x) : nullptr;
}

QAccessibleInterface* AccessibleBoard::cellAt(int row, int column) const
{
    return cells_.contains({column, row}) ? QAccessible::accessibleInterface(cells_[{column, row}]) : nullptr;
}

QString AccessibleBoard::rowDescription(int row) const
{
    return QString::number(row + 1);
}

QString AccessibleBoard::columnDescription(int column) const
{
    return columnName(column);
}

} // namespace gridfire::ui::board
