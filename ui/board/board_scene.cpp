#include "ui/board/board_scene.h"

#include "ui/board/cell_names.h"
#include "ui/kit/theme/contrast.h"

#include <QGraphicsSceneMouseEvent>
#include <QPainter>

#include <cmath>

namespace gridfire::ui::board {
namespace {

constexpr qreal kBoardEdge = 3;

/// Coordinates grow with the board, so that they stay legible when a big one is scaled down.
qreal coordinateBand(BoardSize board)
{
    constexpr qreal kPerCell = 2.6;
    return kPerCell * std::max({8, board.width, board.height});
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
    if (!board_.contains(cell))
        return;
    cursor_ = cell;
    keyboardInUse_ = true;
    pointAt(cell);
    update();
    emit cursorMoved(cell);
}

void BoardScene::pointAt(std::optional<Cell> cell)
{
    if (cell && !board_.contains(*cell))
        cell.reset();
    if (std::exchange(pointed_, cell) == cell)
        return;
    update();
    emit pointedCellChanged();
}

void BoardScene::setCrosshair(bool shown)
{
    crosshair_ = shown;
    update();
}

void BoardScene::activate(Cell cell)
{
    emit cellActivated(cell);
}

void BoardScene::activateSecondary(Cell cell)
{
    emit cellActivatedSecondary(cell);
}

void BoardScene::cancel()
{
    emit cancelled();
}

bool BoardScene::handleKey(Qt::Key /*key*/)
{
    return false;
}

void BoardScene::takeBackKey(Qt::Key /*key*/) {}

void BoardScene::refreshGround()
{
    invalidate(sceneRect(), BackgroundLayer);
}

void BoardScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    const Cell cell = cellUnder(event->scenePos());
    if (!board_.contains(cell))
        return;
    moveCursor(cell);
    keyboardInUse_ = false;
    if (event->button() == Qt::LeftButton)
        activate(cell);
    else if (event->button() == Qt::RightButton)
        activateSecondary(cell);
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

void BoardScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    const kit::Theme& theme = kit::currentTheme();
    const QRectF area = boardRect();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->save();
    drawGround(*painter);
    painter->restore();

    painter->setPen(QPen(theme.gridLine, 1));
    for (int column = 1; column < board_.width; ++column)
        painter->drawLine(QLineF(column * kCellSide, 0, column * kCellSide, area.bottom()));
    for (int row = 1; row < board_.height; ++row)
        painter->drawLine(QLineF(0, row * kCellSide, area.right(), row * kCellSide));
    painter->setPen(QPen(theme.look == kit::Look::Paper ? theme.accent : theme.border, 2));
    painter->drawRoundedRect(area.adjusted(-0.5, -0.5, 0.5, 0.5), 2, 2);
}

void BoardScene::drawForeground(QPainter* painter, const QRectF& exposed)
{
    if (!boardRect().contains(exposed))
        drawCoordinates(*painter);
    if (crosshair_ && pointed_)
        drawCrosshair(*painter, *pointed_);
    if (hasFocus())
        drawCursor(*painter);
}

void BoardScene::drawCoordinates(QPainter& painter) const
{
    const kit::Theme& theme = kit::currentTheme();
    const qreal band = coordinateBand(board_);
    const auto draw = [&](const QRectF& place, const QString& text, bool pointed) {
        QFont letters = font();
        letters.setPixelSize(qRound(band * 0.54));
        letters.setBold(pointed);
        painter.setFont(letters);
        painter.setPen(pointed ? theme.accent : theme.mutedText);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    for (int x = 0; x < board_.width; ++x)
        draw({x * kCellSide, -band, kCellSide, band}, columnName(x), pointed_ && pointed_->x == x);
    for (int y = 0; y < board_.height; ++y)
        draw({-band, y * kCellSide, band - 2, kCellSide}, QString::number(y + 1),
             pointed_ && pointed_->y == y);
}

void BoardScene::drawCrosshair(QPainter& painter, Cell cell) const
{
    const QColor ink = kit::currentTheme().boardInk;
    const QRectF target = cellRect(cell);
    painter.fillRect(QRectF(0, target.top(), boardRect().width(), kCellSide), kit::withAlpha(ink, 0.1));
    painter.fillRect(QRectF(target.left(), 0, kCellSide, boardRect().height()), kit::withAlpha(ink, 0.1));
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(target);
}

// Corner brackets, bolder once the keyboard is in use, with a contrasting edge to stand out on any ground.
void BoardScene::drawCursor(QPainter& painter) const
{
    const QRectF square = cellRect(cursor_).adjusted(2, 2, -2, -2);
    const qreal arm = keyboardInUse_ ? 12 : 7;
    const auto drawBrackets = [&](const QColor& colour, qreal width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPointF corner :
             {square.topLeft(), square.topRight(), square.bottomLeft(), square.bottomRight()}) {
            const QPointF inward = (square.center() - corner) * (2 * arm / square.width());
            painter.drawPolyline(
                QPolygonF{corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())});
        }
    };
    const qreal weight = keyboardInUse_ ? 3 : 2;
    drawBrackets(kit::inkOn(kit::currentTheme().cursor), weight + (keyboardInUse_ ? 4 : 2));
    drawBrackets(kit::currentTheme().cursor, weight);
}

} // namespace gridfire::ui::board
