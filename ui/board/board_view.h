#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/cell_names.h"

#include <QGraphicsView>

namespace gridfire::ui::board {

/// Scales a board to fit, drives it from the keyboard, and shows its cells to screen readers.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    /// Takes ownership of the scene. `name` is what assistive tools call the board.
    BoardView(BoardScene* scene, const QString& name, QWidget* parent = nullptr);

    BoardScene& boardScene() const { return *scene_; }

    /// Where the cell is, in the viewport's coordinates.
    QRect viewportRect(Cell cell) const;

    /// The size that the scene takes in so much room.
    QSize sizeWithin(QSize room) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    qreal zoomWithin(QSize room) const;
    void fit();
    void dropGround();
    void paintGround(const QRect& pixels, const QTransform& toGround);
    std::size_t cellsPerFrame() const;
    void renewStaleCells(const QTransform& toGround);
    void noteKeyboardInUse(bool inUse);
    void reportCursor();
    bool navigate(const QKeyEvent& event);
    bool act(const QKeyEvent& event);
    bool type(const QKeyEvent& event);

    BoardScene* scene_;
    QPixmap ground_;               ///< The whole viewport, in device pixels.
    std::vector<Cell> staleCells_; ///< Of that picture.
    CellTyper typer_;
    bool letterTaken_ = false;
};

/// Graphics items are invisible to screen readers, so a board is shown to them as a table with one child for
/// each cell. A second call does nothing.
void installAccessibleBoard();

} // namespace gridfire::ui::board
