#include "ui/board/board_scene.h"

#include "ui/board/cell_names.h"

#include <QGraphicsSceneMouseEvent>

#include <cmath>

namespace gridfire::ui::board {
namespace {

constexpr qreal kBoardEdge = 3;
constexpr qreal kCursorOverhang = 2;

/// Coordinates grow with the board, so that they stay legible when a big one is scaled down.
qreal coordinateBand(BoardSize board)
{
    constexpr qreal kPerCell = 2.6;
    return kPerCell * std::max({8, board.width, board.height});
}

// Corner brackets, with a contrasting edge to stand out on any ground.
void drawCursor(QPainter& painter, Cell cell)
{
    const QRectF square = cellRect(cell).adjusted(2, 2, -2, -2);
    constexpr qreal kArm = 11;
    const QColor colour = kit::currentTheme().cursor;
    for (const QPen& pen : {kit::roundPen(kit::inkOn(colour), 6), kit::roundPen(colour, 3)}) {
        painter.setPen(pen);
        for (const QPointF corner :
             {square.topLeft(), square.topRight(), square.bottomLeft(), square.bottomRight()}) {
            const QPointF inward = (square.center() - corner) * (2 * kArm / square.width());
            painter.drawPolyline(
                QPolygonF{corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())});
        }
    }
}

} // namespace

QRectF cellRect(Cell cell)
{
    return {cell.x * kCellSide, cell.y * kCellSide, kCellSide, kCellSide};
}

Cell cellUnder(QPointF point)
{
    return {static_cast<int>(std::floor(point.x() / kCellSide)),
            static_cast<int>(std::floor(point.y() / kCellSide))};
}

QRectF grownBy(const QRectF& rect, qreal margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

BoardScene::BoardScene(BoardSize board) : board_(board)
{
    const qreal band = coordinateBand(board);
    setSceneRect(boardRect().adjusted(-band, -band, kBoardEdge, kBoardEdge));
    setItemIndexMethod(NoIndex);
}

QRectF BoardScene::boardRect() const
{
    return {0, 0, board_.width * kCellSide, board_.height * kCellSide};
}

void BoardScene::moveCursor(Cell cell)
{
    setCursorShown(true);
    placeCursor(cell);
}

void BoardScene::placeCursor(Cell cell)
{
    if (!board_.contains(cell))
        return;
    for (const Cell touched : {std::exchange(cursor_, cell), cell})
        update(grownBy(cellRect(touched), kCursorOverhang));
    pointAt(cell);
    emit cursorMoved(cell);
}

void BoardScene::setCursorShown(bool shown)
{
    cursorShown_ = shown;
    update(grownBy(cellRect(cursor_), kCursorOverhang));
}

void BoardScene::pointAt(std::optional<Cell> cell)
{
    if (cell && !board_.contains(*cell))
        cell.reset();
    if (pointed_ == cell)
        return;
    for (const std::optional<Cell> touched : {std::exchange(pointed_, cell), cell}) {
        if (touched) {
            update(cellRect(*touched));
            update(letterRect(touched->x));
            update(numberRect(touched->y));
        }
    }
    emit pointedCellChanged();
}

bool BoardScene::handleKey(Qt::Key /*key*/)
{
    return false;
}

void BoardScene::takeBackKey() {}

QColor BoardScene::gridColour() const
{
    return kit::currentTheme().gridLine;
}

void BoardScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    const Cell cell = cellUnder(event->scenePos());
    if (!board_.contains(cell))
        return;
    placeCursor(cell);
    if (event->button() == Qt::LeftButton)
        emit cellActivated(cell);
    else if (event->button() == Qt::RightButton)
        emit cellActivatedSecondary(cell);
}

// The second half of a double click must not act again, but quick right-clicks each count.
void BoardScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    if (event->button() == Qt::RightButton)
        mousePressEvent(event);
}

void BoardScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    pointAt(cellUnder(event->scenePos()));
}

void BoardScene::drawBoard(QPainter& painter)
{
    const kit::Theme& theme = kit::currentTheme();
    const QRectF area = boardRect();
    painter.setRenderHint(QPainter::Antialiasing);
    // The frame lies under the ground, so that a cell can be painted again without it.
    if (!painter.hasClipping() || !grownBy(area, kBoardEdge).contains(painter.clipBoundingRect()))
        kit::drawBox(painter, grownBy(area, 0.75), 2, Qt::NoBrush,
                     QPen(theme.onPaper() ? theme.accent : theme.border, 2.5));
    painter.save();
    drawGround(painter);
    painter.restore();

    const QRectF wanted = painter.hasClipping() ? grownBy(painter.clipBoundingRect(), 2) & area : area;
    const Cell first = cellUnder(wanted.topLeft());
    painter.setPen(QPen(gridColour(), 1));
    for (int column = first.x + 1; column * kCellSide < wanted.right(); ++column)
        painter.drawLine(QLineF(column * kCellSide, wanted.top(), column * kCellSide, wanted.bottom()));
    for (int row = first.y + 1; row * kCellSide < wanted.bottom(); ++row)
        painter.drawLine(QLineF(wanted.left(), row * kCellSide, wanted.right(), row * kCellSide));
}

void BoardScene::drawForeground(QPainter* painter, const QRectF& exposed)
{
    if (!boardRect().contains(exposed))
        drawCoordinates(*painter, exposed);
    if (!marksCursorCell())
        paintCursor(*painter, exposed);
}

void BoardScene::paintCursor(QPainter& painter, const QRectF& exposed) const
{
    const QRectF cursor = grownBy(cellRect(cursor_), kCursorOverhang);
    if (cursorShown_ && hasFocus() && exposed.intersects(cursor))
        art_.draw(painter, "cursor", cursor, [this](QPainter& canvas) { drawCursor(canvas, cursor_); });
}

QRectF BoardScene::letterRect(int column) const
{
    const qreal band = coordinateBand(board_);
    return {column * kCellSide, -band, kCellSide, band - kBoardEdge};
}

QRectF BoardScene::numberRect(int row) const
{
    const qreal band = coordinateBand(board_);
    return {-band, row * kCellSide, band - kBoardEdge - 2, kCellSide};
}

void BoardScene::drawCoordinates(QPainter& painter, const QRectF& exposed) const
{
    const kit::Theme& theme = kit::currentTheme();
    const int size = qRound(0.52 * coordinateBand(board_));
    const auto draw = [&](const QRectF& place, const QString& text, bool pointed) {
        if (!exposed.intersects(place))
            return;
        art_.draw(painter, (pointed ? "lit " : "label ") + text, place, [&](QPainter& canvas) {
            kit::drawLetters(canvas, place, text, pointed ? theme.accent : theme.mutedText, size, pointed);
        });
    };
    for (int x = 0; x < board_.width; ++x)
        draw(letterRect(x), columnName(x), pointed_ && pointed_->x == x);
    for (int y = 0; y < board_.height; ++y)
        draw(numberRect(y), QString::number(y + 1), pointed_ && pointed_->y == y);
}

} // namespace gridfire::ui::board
