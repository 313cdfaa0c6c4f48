#include "common/grid.h"
#include "ui/board/board_view.h"
#include "ui/kit/accessibility/announcer.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QPointer>

namespace gridfire::ui::board {
namespace {

/// One cell of a board for assistive tools, named "B7, miss". Pressing it is the same as clicking it.
class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(BoardView* view, Cell cell) : view_(view), cell_(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface*>(this);
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface*>(this);
        return nullptr;
    }

    bool isValid() const override
    {
        // Through QObject, since a view that is being destroyed is no BoardView any more.
        return qobject_cast<BoardView*>(static_cast<QObject*>(view_.data())) != nullptr;
    }

    QAccessibleInterface* parent() const override
    {
        return isValid() ? QAccessible::queryAccessibleInterface(view_) : nullptr;
    }

    QAccessible::State state() const override
    {
        QAccessible::State flags;
        flags.invalid = !isValid();
        flags.focusable = true;
        flags.focused = isValid() && view_->hasFocus() && view_->boardScene().cursorCell() == cell_;
        flags.invisible = !isValid() || !view_->isVisible();
        return flags;
    }

    QRect rect() const override
    {
        return isValid() ? view_->viewportRect(cell_).translated(view_->viewport()->mapToGlobal(QPoint()))
                         : QRect();
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind != QAccessible::Name || !isValid())
            return {};
        return cellName(cell_) + ", " + view_->boardScene().describe(cell_);
    }

    void doAction(const QString& action) override
    {
        if (!isValid() || !view_->isVisible() || QApplication::activeModalWidget() != nullptr)
            return;
        view_->setFocus();
        view_->boardScene().moveCursor(cell_);
        if (action == pressAction())
            emit view_->boardScene().cellActivated(cell_);
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return isValid() ? view_->window()->windowHandle() : nullptr; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QAccessibleInterface* table() const override { return parent(); }
    int rowIndex() const override { return cell_.y; }
    int columnIndex() const override { return cell_.x; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

private:
    QPointer<BoardView> view_;
    Cell cell_;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view)
        : QAccessibleWidget(view, QAccessible::Table), cells_(view->boardScene().board()),
          reportedNames_(cells_.size())
    {
        for (const Cell cell : cells_.size().cells()) {
            auto* child = new AccessibleCell(view, cell); // Owned by Qt's accessibility cache.
            cells_[cell] = QAccessible::registerAccessibleInterface(child);
            reportedNames_[cell] = child->text(QAccessible::Name);
        }
        QObject::connect(&view->boardScene(), &BoardScene::cellsChanged, &lifetime_,
                         [this] { reportChanges(); });
    }

    ~AccessibleBoard() override
    {
        for (const QAccessible::Id id : cells_)
            QAccessible::deleteAccessibleInterface(id);
    }

    void reportChanges()
    {
        if (!QAccessible::isActive())
            return;
        for (const Cell cell : cells_.size().cells()) {
            const QString name = at(cell)->text(QAccessible::Name);
            if (std::exchange(reportedNames_[cell], name) != name) {
                QAccessibleEvent event(at(cell), QAccessible::NameChanged);
                QAccessible::updateAccessibility(&event);
            }
        }
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableInterface)
            return static_cast<QAccessibleTableInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        if (cell == nullptr || cell->parent() != this)
            return -1;
        return cells_.size().indexOf({cell->columnIndex(), cell->rowIndex()});
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        return at(cellUnder(view().mapToScene(view().viewport()->mapFromGlobal(QPoint(x, y)))));
    }

    QAccessibleInterface* focusChild() const override
    {
        return view().hasFocus() ? at(view().boardScene().cursorCell()) : nullptr;
    }

    int childCount() const override { return cells_.size().area(); }
    QAccessibleInterface* child(int index) const override { return at(cells_.size().cellAt(index)); }
    QAccessibleInterface* cellAt(int row, int column) const override { return at({column, row}); }
    int rowCount() const override { return cells_.size().height; }
    int columnCount() const override { return cells_.size().width; }
    QString rowDescription(int row) const override { return QString::number(row + 1); }
    QString columnDescription(int column) const override { return columnName(column); }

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
    BoardView& view() const { return *static_cast<BoardView*>(widget()); }
    QAccessibleInterface* at(Cell cell) const
    {
        return cells_.contains(cell) ? QAccessible::accessibleInterface(cells_[cell]) : nullptr;
    }

    Grid<QAccessible::Id> cells_;
    Grid<QString> reportedNames_;
    QObject lifetime_;
};

} // namespace

void installAccessibleBoard()
{
    kit::installAccessible<BoardView, AccessibleBoard>();
}

} // namespace gridfire::ui::board
