#include "ui/war/field/map_preview.h"

#include "ui/war/field/field_painter.h"

#include <QtMath>

namespace gridfire::ui::war_view {

void paintMapPicture(QPainter& painter, const QRectF& room, const war::Observation& view, const kit::Art& art)
{
    // Whole pixels to a cell, so that the tiles meet.
    const qreal ratio = painter.device()->devicePixelRatio();
    const auto [columns, rows] = view.layout().size;
    const qreal side =
        qFloor(ratio * std::min((room.width() - 2) / columns, (room.height() - 2) / rows)) / ratio;
    const QRectF field(0, 0, columns * board::kCellSide, rows * board::kCellSide);
    const Marks none;
    const FieldPicture picture{view, none, art, Lettering::Pictures, std::nullopt, field};
    painter.save();
    painter.translate((room.center() - QPointF(columns, rows) * side / 2).toPoint());
    painter.fillRect(board::grownBy({0, 0, columns * side, rows * side}, 1), fieldColours().fogEdge);
    painter.scale(side / board::kCellSide, side / board::kCellSide);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto paint : {paintGround, paintVillageFlags, paintPieces})
        paint(painter, picture);
    painter.restore();
}

war::Observation previewOf(const war::Setup& setup)
{
    war::Observation view = war::observeAll(war::initialState(setup), Seat::First);
    view.enemies.clear();
    view.weather = war::Weather::Clear;
    return view;
}

void MapPreview::present(const war::Observation& view)
{
    view_ = view;
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    const auto [columns, rows] = view_.layout().size;
    QRectF room(0, 0, 1.0 * width() * columns / std::max(span_, columns),
                1.0 * height() * rows / std::max(span_, rows));
    room.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    paintMapPicture(painter, room, view_, art_);
}

} // namespace gridfire::ui::war_view
