#pragma once

#include "common/grid.h"

#include <QAccessibleWidget>

namespace gridfire::ui::board {

class BoardView;

/// Graphics items are invisible to screen readers, so a board is shown to them as a table with one child for
/// each cell.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    /// Tells assistive tools of the cells whose names have changed.
    static void reportChanges(BoardView& view);

    explicit AccessibleBoard(BoardView* view);
    ~AccessibleBoard() override;

    void* interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override;
    QAccessibleInterface* focusChild() const override;

    QAccessibleInterface* cellAt(int row, int column) const override;
    int rowCount() const override { return cells_.size().height; }
    int columnCount() const override { return cells_.size().width; }
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;

    // A board has no caption and no selection.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardView& view() const;

    Grid<QAccessible::Id> cells_;
    Grid<QString> reportedNames_;
};

} // namespace gridfire::ui::board
