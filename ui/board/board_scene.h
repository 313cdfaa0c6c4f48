#pragma once

#include "common/cell.h"
#include "ui/kit/theme/art.h"

#include <QGraphicsItem>
#include <QGraphicsScene>
#include <QStyleOptionGraphicsItem>

#include <optional>

namespace gridfire::ui::board {

/// A cell's side in scene units.
inline constexpr qreal kCellSide = 40;

QRectF cellRect(Cell cell);
/// The cell under a point of the scene, which may be off the board.
Cell cellUnder(QPointF point);
/// On every side. A negative margin shrinks it.
QRectF grownBy(const QRectF& rect, qreal margin);

/// A lettered and numbered grid with a keyboard cursor. A game's scene derives from it, draws an observation
/// and says what is known of each cell. It holds no rules: it only emits what the player meant to do.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BoardScene(BoardSize board);

    BoardSize board() const { return board_; }
    QRectF boardRect() const;
    const kit::Art& art() const { return art_; }

    /// The ground under the grid lines. If the painter has a clip, only what lies in it need be painted.
    void drawBoard(QPainter& painter);

    /// What the player knows of the cell, for screen readers: "miss", or "sunk, Cruiser".
    virtual QString describe(Cell cell) const = 0;

    Cell cursorCell() const { return cursor_; }
    /// Moves the keyboard cursor and shows it. It then counts as the pointed cell.
    void moveCursor(Cell cell);
    /// The same, but a hidden cursor stays hidden.
    void placeCursor(Cell cell);
    /// The cursor hides from whoever plays by mouse.
    bool cursorShown() const { return cursorShown_; }
    void setCursorShown(bool shown);
    /// The cell under the mouse or the keyboard cursor, whichever moved last.
    std::optional<Cell> pointedCell() const { return pointed_; }
    void pointAt(std::optional<Cell> cell);

    /// Offered each key that the board has no use for, and every letter, by its Latin name.
    virtual bool handleKey(Qt::Key key);
    /// Called when a letter that handleKey() took turns out to have been the start of a cell's name.
    virtual void takeBackKey();

signals:
    /// A click, Enter or Space.
    void cellActivated(gridfire::Cell cell);
    /// A right-click, Shift+Enter or the Menu key.
    void cellActivatedSecondary(gridfire::Cell cell);
    /// Esc.
    void cancelled();
    void cursorMoved(gridfire::Cell cell);
    void pointedCellChanged();
    /// To be emitted when describe() may answer differently.
    void cellsChanged();
    void groundChanged();
    void groundChangedAt(gridfire::Cell cell);

protected:
    /// Paints what lies under the grid. The view keeps the picture until groundChanged(), or a cell of it
    /// until groundChangedAt().
    virtual void drawGround(QPainter& painter) = 0;
    virtual QColor gridColour() const;
    /// Whether the scene calls paintCursor() itself, so that the brackets lie under something.
    virtual bool marksCursorCell() const { return false; }
    void paintCursor(QPainter& painter, const QRectF& exposed) const;

    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;

private:
    QRectF letterRect(int column) const;
    QRectF numberRect(int row) const;
    void drawCoordinates(QPainter& painter, const QRectF& exposed) const;

    BoardSize board_;
    kit::Art art_;
    Cell cursor_;
    std::optional<Cell> pointed_;
    bool cursorShown_ = false;
};

/// An item that paints straight from its scene's observation, so that no second copy of it can go stale.
class Layer : public QGraphicsItem {
public:
    /// What lies outside `exposed` may be left out.
    using Painting = std::function<void(QPainter& painter, const QRectF& exposed)>;

    Layer(const QRectF& bounds, Painting painting) : bounds_(bounds), painting_(std::move(painting))
    {
        setFlag(ItemUsesExtendedStyleOption);
    }

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override
    {
        painting_(*painter, option->exposedRect);
    }

private:
    QRectF bounds_;
    Painting painting_;
};

} // namespace gridfire::ui::board
